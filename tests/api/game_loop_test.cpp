// What a game does in every frame: rolling back, reading what has changed, and running jobs.
#include "core/runtime/session.h"
#include "tests/api/host.h"

#include <atomic>
#include <future>
#include <xmmintrin.h>

using namespace tw;
using namespace tw::test;

namespace {

// Ground 1 m high under 1 m of water, in 128 by 128 columns.
Scene lake(const std::string& more = {})
{
    return sceneOf(
        R"("domains": [{"solver": "pond", "size": [64, 8, 64], "cell": 0.5}], "objects": [
        {"type": "terrain", "position": [32, 0.5, 32], "size": [64, 1, 64], "hills": 0},
        {"type": "water", "position": [32, 1, 32], "size": [64, 2, 64]})"
        + more + "]");
}

// `input` stands for a player's, and a wrong guess of it makes another game.
void playFrame(const Instance& water, int input)
{
    const int frame = water.info().frame;
    const BoxMesh mesh({0, 0, 0}, {0.2f, 0.15f + 0.01f * float(input), 0.3f});
    const tw_shape shape = mesh.shape();
    const tw_pose pose = upright({0.6f, 0.4f, 0.3f});
    const tw_vec3 paddle{0.1f + 0.004f * float(frame + input), 0.3f, 0.5f};
    if (frame == 4)
        tw_add_proxy(water, "Proxy", &shape, &pose, 3);
    if (frame == 9 + input)
        tw_add_collider(water, "Rock", &shape, &pose);
    if (frame == 17)
        tw_remove(water, "Rock");
    if (frame % 7 == input)
        tw_blast(water, {0.3f, 0.4f, 0.5f}, 0.15f, 0.2f, 0.02f);
    if (frame == 13 && input == 1)
        tw_set(water, "Tank", "viscosity", "0.01");
    tw_move(water, "Paddle", &paddle, nullptr);
    tw_step(water);
    tw_apply_force(water, "Boat", {float(5 - 9 * input), 0, 0}, nullptr);
    tw_place_body(water, "Proxy", &pose, {0.1f * float(input), 0, 0}, {0, 1, 0});
}

Scene gameScene(const std::string& solver)
{
    return basin(
        solver,
        R"(, {"type": "body", "name": "Boat", "position": [0.3, 0.5, 0.5]},
        {"type": "wall", "name": "Paddle", "position": [0.1, 0.3, 0.5], "size": [0.05, 0.6, 0.5]})"
            + std::string(
                solver == "pond"
                    ? R"(, {"type": "terrain", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]})"
                    : ""));
}

// On threads that flush denormal numbers, and last job first.
void runJobs(void* calls, int count, void (*job)(void*, int), void* data)
{
    ++*static_cast<std::atomic<int>*>(calls);
    std::vector<std::future<void>> running;
    while (count-- > 0)
        running.push_back(std::async(std::launch::async, [=] {
            _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_ROUND_UP);
            job(data, count);
        }));
}

} // namespace

class GameLoopTest : public QObject {
    Q_OBJECT

private slots:
    void wrongGuessesLeaveNoTrace_data()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "ink", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }

    void wrongGuessesLeaveNoTrace()
    {
        QFETCH(QString, solver);
        const Scene scene = gameScene(solver.toStdString());
        const Instance sure(scene), guessing(scene);
        for (int frame = 0; frame < 24; ++frame) {
            const std::string state = guessing.state();
            for (int ahead = 0; ahead < 3; ++ahead)
                playFrame(guessing, 1);
            guessing.at({0.5f, 0, 0.5f});
            QVERIFY2(guessing.restore(state) == TW_OK, tw_last_error(guessing));
            playFrame(guessing, 0);
            playFrame(sure, 0);
            QVERIFY2(guessing.state() == sure.state(), qPrintable(QString::number(frame)));
            if (frame != 12)
                continue;
            const Instance joining(scene);
            QVERIFY2(joining.restore(state) == TW_OK, tw_last_error(joining));
            playFrame(joining, 0);
            QVERIFY(joining.state() == sure.state());
        }
    }

    void aStateThatFailsHalfWayChangesNothing()
    {
        const Instance water(gameScene("pond")), same(gameScene("pond"));
        std::string contents(unseal(stateEnvelope, water.state()));
        for (int frame = 0; frame < 6; ++frame) {
            playFrame(water, 0);
            playFrame(same, 0);
        }
        std::fill_n(contents.begin() + ptrdiff_t(contents.rfind("velocity.1")) + 100, 8, '\xff');
        QCOMPARE(water.restore(seal(stateEnvelope, contents)), TW_BAD_INPUT);
        VERIFY_CONTAINS(tw_last_error(water), "does not fit");
        playFrame(water, 0);
        playFrame(same, 0);
        QVERIFY(water.state() == same.state());
    }

    void cratersAddUpAndTheStateDoesNotGrow()
    {
        const Instance water(
            lake(R"(, {"type": "dam", "position": [50, 2, 32], "size": [1, 3, 20]})"));
        const auto groundAt = [&](float x) {
            const tw_sample sample = water.at({x, 0, 10.25f});
            return sample.level - sample.depth;
        };
        const float before = groundAt(10.25f), beside = groundAt(11.25f);
        const auto blast = [&](int times) {
            for (int k = 0; k < times; ++k) {
                tw_blast(water, {10.25f, 2, 10.25f}, 2, 0, 0.001f);
                tw_blast(water, {50, 2, 32}, 2, 1e-4f, 0);
                water.run(2);
            }
            water.run(240);
        };
        blast(1);
        const size_t first = water.state().size();
        blast(299);
        VERIFY_NEAR(groundAt(10.25f), before - 0.3, 1e-4);
        VERIFY_NEAR(groundAt(11.25f), beside - 0.3 * 0.75, 1e-4);
        VERIFY_BELOW(double(water.state().size()), 1.02 * double(first));
        VERIFY_BELOW(water.at({50, 0, 32}).level - water.at({50, 0, 32}).depth,
                     1.01); // The breach.
    }

    void aMeshIsMadeAgainOnlyWhenItChanges()
    {
        const Instance water(lake());
        const auto revisions = [&] {
            std::pair<uint64_t, uint64_t> both;
            tw_get_mesh_revisions(water, 0, &both.first, &both.second);
            return both;
        };
        const auto lowestGround = [&] {
            tw_mesh mesh{};
            tw_get_ground_mesh(water, 0, &mesh);
            float lowest = HUGE_VALF;
            for (const tw_vertex& vertex : std::span(mesh.vertices, mesh.vertex_count))
                lowest = vertex.normal.y > 0 ? std::min(lowest, vertex.position.y) : lowest;
            return lowest;
        };
        water.run(80);
        const auto asleep = revisions();
        const float level = lowestGround();
        const std::string state = water.state();
        water.run(5);
        QVERIFY(revisions() == asleep);
        VERIFY_OK(tw_blast(water, {10.25f, 2, 10.25f}, 2, 1, 0));
        water.run(1);
        QVERIFY(revisions().first != asleep.first && revisions().second == asleep.second);
        VERIFY_OK(tw_blast(water, {20.25f, 2, 10.25f}, 2, 1, 0.25f));
        water.run(1);
        QVERIFY(revisions().second != asleep.second);
        VERIFY_NEAR(lowestGround(), level - 0.25, 1e-5);
        VERIFY_OK(water.restore(state));
        QCOMPARE(lowestGround(), level);
    }

    void thePondsTilesAreAllThatNeedUploading()
    {
        const Instance water(lake());
        std::vector<float> uploaded(size_t(128) * 128);
        tw_pond pond{};
        const auto upload = [&] {
            tw_get_pond(water, 0, &pond);
            for (const tw_tile& tile : std::span(pond.tiles, pond.tile_count))
                forEachIn(
                    {tile.x, 0, tile.z}, {tile.x + tile.width, 1, tile.z + tile.depth},
                    [&](Int3 at) { uploaded[at.x + 128 * at.z] = pond.level[at.x + 128 * at.z]; });
            return pond.tile_count;
        };
        water.run(80);
        QCOMPARE(upload(), size_t(16));
        const std::string calm = water.state();
        water.run(1);
        QCOMPARE(upload(), size_t(0));
        VERIFY_OK(tw_blast(water, {8, 2, 8}, 2, 1, 0));
        water.run(20);
        VERIFY_BETWEEN(double(upload()), 1, 9);
        forEachIn({}, {128, 1, 128}, [&](Int3 at) {
            const size_t i = size_t(at.x) + 128 * size_t(at.z);
            const tw_sample sample
                = water.at({0.5f * float(at.x) + 0.25f, 0, 0.5f * float(at.z) + 0.25f});
            VERIFY_NEAR(uploaded[i], sample.level, 1e-5);
            VERIFY_NEAR(pond.water_depth[i], sample.depth, 0.006);
            if (std::abs(sample.flow.z) < 10)
                VERIFY_NEAR(pond.flow[2 * i + 1], sample.flow.z, 1e-3);
        });
        VERIFY_OK(water.restore(calm));
        upload();
        VERIFY_NEAR(*std::max_element(uploaded.begin(), uploaded.end()), 2, 1e-4);
    }

    void aHostsJobsGiveTheSameWater()
    {
        for (const char* solver : {"flip", "pond"}) {
            std::atomic<int> calls = 0;
            const Instance own(gameScene(solver)),
                hosted(gameScene(solver), tw_create_with_jobs(3, runJobs, &calls));
            for (int frame = 0; frame < 10; ++frame) {
                playFrame(own, 0);
                playFrame(hosted, 0);
            }
            QCOMPARE(hosted.hash(), own.hash());
            VERIFY_ABOVE(calls, 10);
        }
    }

    void soundComesWhileAnotherThreadStepsAndNotFromSilentSteps()
    {
        for (const auto step : {tw_step, tw_step_silently}) {
            const Instance water(basin("flip"));
            std::array<int16_t, 512> samples{};
            tw_pull_audio(water, samples.data(), 0);
            VERIFY_OK(tw_blast(water, {0.5f, 0.3f, 0.5f}, 0.2f, 1, 0));
            const std::future<void> game = std::async(std::launch::async, [&] {
                for (int frame = 0; frame < 30; ++frame)
                    step(water);
            });
            int16_t loudest = 0;
            for (bool isLast = false; !isLast;) {
                isLast = game.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready;
                tw_pull_audio(water, samples.data(), 256);
                loudest = std::max(loudest, *std::max_element(samples.begin(), samples.end()));
            }
            QCOMPARE(loudest > 300, step == tw_step);
        }
    }
};

QTEST_GUILESS_MAIN(GameLoopTest)
#include "game_loop_test.moc"
