// The runtime, through the shared library's C header alone.
#include "core/pack/pack.h"
#include "editor/io/render/offscreen.h"
#include "editor/io/soundtrack.h"
#include "tests/api/host.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <GLES3/gl3.h>
#include <QTest>
#include <bit>
#include <thread>
#include <xmmintrin.h>

using namespace tw;
using namespace tw::test;

namespace {

Scene tank(const std::string& solver = "flip")
{
    return sceneOf(R"("domains": [{"name": "Tank", "solver": ")" + solver
                   + R"(", "size": [1, 1, 1], "cell": 0.05}],
        "objects": [{"type": "water", "name": "Water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]},
            {"type": "wall", "name": "Paddle", "position": [0.1, 0.9, 0.5], "size": [0.1, 0.1, 1]},
            {"type": "probe", "name": "left", "measure": "level", "position": [0.1, 0, 0.5]}])");
}

uint64_t hashAt(const Scene& scene, double seconds)
{
    SceneRun run(scene);
    run.advance(seconds);
    return run.hash();
}

// A little of everything that a game does, which depends on the frame alone.
void play(const Instance& water, int frames)
{
    for (int i = 0; i < frames; ++i) {
        const int frame = water.info().frame;
        const tw_vec3 paddle{0.1f + 0.0071f * float(frame), 0.3f, 0.5f};
        frame == 0 ? tw_set(water, "Paddle", "position", "[0.1, 0.3, 0.5]")
                   : tw_move(water, "Paddle", &paddle, nullptr);
        if (frame == 3)
            tw_spawn_body(water, "Crate", {0.7f, 0.6f, 0.5f}, {0.15f, 0.15f, 0.15f}, {0, -1, 0}, 0);
        if (frame == 8)
            tw_nudge_tank(water, {0.05f, 0, 0}, {0, 0, 5});
        if (frame % 12 == 9)
            tw_blast(water, {0.5f, 0.3f, 0.5f}, 0.15f, 0.3f, 0);
        tw_step(water);
        tw_stir(water, {0.8f, 0.3f, 0.5f}, {0.79f, 0.3f, 0.5f}, 0.1f, {1, 0, 0});
    }
}

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

    static void addSolvers()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "ink", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }

private slots:
    void hostsWithOddRoundingOnTheirOwnThreadsGetThePreviewedWater()
    {
        const std::array scenes{sceneFile("resources/samples/wreck.tide"),
                                sceneFile("resources/samples/tunnel.tide"),
                                sceneFile("resources/samples/slime.tide"),
                                sceneFile("resources/samples/park-pond.tide")};
        std::array<uint64_t, 4> hashes{};
        std::array<bool, 4> untouched{};
        std::vector<std::jthread> hosts;
        hosts.reserve(scenes.size());
        for (size_t i = 0; i < scenes.size(); ++i)
            hosts.emplace_back([&, i] {
                const Instance water(scenes[i], int(i));
                const unsigned odd = _mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_ROUND_UP;
                _mm_setcsr(odd);
                water.run(75);
                hashes[i] = water.hash();
                untouched[i] = _mm_getcsr() == odd;
            });
        hosts.clear();
        for (size_t i = 0; i < scenes.size(); ++i) {
            QCOMPARE(hashes[i], hashAt(scenes[i], 1.25));
            QVERIFY(untouched[i]);
        }
    }

    void aRestoredGameGoesOnAsTheUnbrokenOne_data() { addSolvers(); }
    void aRestoredGameGoesOnAsTheUnbrokenOne()
    {
        QFETCH(QString, solver);
        const Scene scene = tank(solver.toStdString());
        const Instance water(scene), other(scene, 1);
        play(water, 15);
        const std::string state = water.state();
        play(water, 15);
        QCOMPARE(tw_last_error(water), "");
        QCOMPARE(tw_restore_state(other, state.data(), state.size()), TW_OK);
        play(other, 15);
        QCOMPARE(other.hash(), water.hash());

        // A seek keeps what was set, and forgets the rest.
        const Instance plain(scene);
        tw_set(plain, "Paddle", "position", "[0.1, 0.3, 0.5]");
        plain.run(30);
        QVERIFY(water.hash() != plain.hash());
        VERIFY_OK(tw_seek(water, 0.5));
        QCOMPARE(water.hash(), plain.hash());
    }

    void advanceKeepsTimeAtAnyFrameRate()
    {
        for (const int rate : {24, 60, 144}) {
            const Instance water(tank("pond"));
            for (int frame = 0; frame < rate; ++frame)
                VERIFY_OK(tw_advance(water, 1.0 / rate));
            QCOMPARE(water.info().frame, 60);
            VERIFY_OK(tw_advance(water, 1000));
            QCOMPARE(water.info().frame, 66);
        }
    }

    void samplesFollowArchimedes_data()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }
    void samplesFollowArchimedes()
    {
        QFETCH(QString, solver);
        const Instance water(tank(solver.toStdString()));
        water.run(10);
        const float weight = 9.81f * 1000 * 4.18879f * 0.001f;
        const tw_sample deep = water.at({0.5f, 0.15f, 0.5f}, 0.1f);
        VERIFY_NEAR(deep.level, 0.4, 0.005);
        VERIFY_NEAR(deep.depth, 0.4, 0.005);
        VERIFY_NEAR(deep.buoyancy.y, weight, 0.01);
        VERIFY_NEAR(water.at({0.9f, 0.4f, 0.5f}, 0.1f).buoyancy.y, weight / 2, 0.04 * weight);
        QCOMPARE(water.at({0.5f, 0.6f, 0.5f}, 0.1f).submerged, 0.0f);
        QCOMPARE(water.at({3, 0.1f, 0.5f}, 0.1f).level, -INFINITY);
        QCOMPARE(water.at({0.5f, 0.1f, -30}, 0.1f).submerged, 0.0f);

        const char* name = nullptr;
        double level = 0;
        VERIFY_OK(tw_get_probe(water, 0, &name, &level));
        QCOMPARE(name, "left");
        VERIFY_NEAR(level, 0.4, 0.005);

        VERIFY_OK(tw_add(
            water,
            R"({"type": "force", "position": [0.5, 0.35, 0.5], "size": [0.4, 0.2, 1], "acceleration": [-9, 0, 0]})",
            &name));
        QCOMPARE(name, "Force");
        water.run(6);
        VERIFY_BELOW(water.at({0.5f, 0.5f, 0.5f}).flow.x, -0.1);
    }

    // A tank that is carried with a steady acceleration tilts its water by -a/g.
    void movingTheTankEachFrameGivesItsForces()
    {
        const Instance water(tank());
        double slope = 0;
        for (int frame = 1; frame <= 420; ++frame) {
            const tw_vec3 position{std::pow(float(frame) / 60, 2.0f), 0, 0};
            VERIFY_OK(tw_move(water, "tank", &position, nullptr));
            water.run(1);
            if (frame > 140)
                slope += (water.at({0.8f, 0, 0.5f}).level - water.at({0.2f, 0, 0.5f}).level) / 0.6
                         / 280;
        }
        VERIFY_NEAR(slope, -2 / 9.81, 0.03);
        VERIFY_NEAR(water.info().tank.position.x, 49, 1e-3);
    }

    void aSpawnedBodyFloatsAndCanBeRemoved()
    {
        const Instance water(tank());
        water.run(5);
        VERIFY_OK(tw_spawn_body(water, "Crate", {0.5f, 0.6f, 0.5f}, {0.2f, 0.1f, 0.2f}, {}, 0));
        QCOMPARE(tw_spawn_body(water, "Crate", {}, {1, 1, 1}, {}, 0), TW_BAD_INPUT);
        water.run(200);
        tw_prop crate;
        tw_mesh mesh;
        const int count = water.info().prop_count;
        VERIFY_OK(tw_get_prop(water, count - 1, &crate, &mesh));
        QCOMPARE(crate.name, "Crate");
        QVERIFY(crate.body && mesh.triangle_count > 12);
        VERIFY_NEAR(crate.pose.position.y, 0.402, 0.03);
        VERIFY_OK(tw_remove(water, "Crate"));
        QCOMPARE(water.info().prop_count, count - 1);
    }

    void layersAndMeshesHoldTheWater()
    {
        tw_layers layers;
        tw_mesh mesh;
        for (const char* solver : {"flip", "mpm"}) {
            const Instance water(tank(solver));
            VERIFY_OK(tw_get_layers(water, 0, &layers));
            double height = 0, volume = 0;
            for (size_t i = 0; i < layers.particle_count; ++i)
                height += mix(layers.particle_low.y, layers.particle_high.y,
                              layers.particles[i].position[1] / 65535.0f);
            VERIFY_NEAR(height / double(layers.particle_count), 0.2, 0.003);
            VERIFY_OK(tw_get_water_mesh(water, 0, &mesh));
            const auto corner = [&](size_t i) {
                return std::bit_cast<Vec3>(mesh.vertices[mesh.indices[i]].position);
            };
            for (size_t i = 0; i < 3 * mesh.triangle_count; i += 3)
                volume += dot(corner(i), cross(corner(i + 1), corner(i + 2))) / 6;
            VERIFY_NEAR(volume, 0.4, 0.01);
        }

        const Instance ink(tank("ink"));
        tw_stir(ink, {0.225f, 0.775f, 0.5f}, {0.225f, 0.775f, 0.5f}, 0.1f, {0, 1, 0});
        ink.run(1);
        QCOMPARE(tw_get_layers(ink, 0, &layers), TW_OK);
        const uint8_t* stirred = &layers.dye[4 * (4 + 20 * 15)];
        QVERIFY(stirred[0] == 0 && stirred[1] > 50 && layers.dye[1] == 0 && !layers.columns);

        const Instance water(sceneFile("resources/samples/park-pond.tide"));
        const float before = water.at({29, 0, 30}).level - water.at({29, 0, 30}).depth;
        VERIFY_OK(tw_blast(water, {29, 4.3f, 30}, 3, 1, 0.5f));
        water.run(5);
        VERIFY_NEAR(water.at({29, 0, 30}).level - water.at({29, 0, 30}).depth, before - 0.5, 0.02);
        VERIFY_OK(tw_get_layers(water, 0, &layers));
        QVERIFY(layers.columns && layers.spray_count > 10 && layers.spray[0].velocity.y > 0);
        VERIFY_OK(tw_get_ground_mesh(water, 0, &mesh));
        QVERIFY(mesh.vertex_count > size_t(layers.cells[0] * layers.cells[2]));
    }

    void movingWaterIsHeardAndStillWaterIsNot()
    {
        const auto peakOf = [](const Instance& water) {
            std::array<int16_t, 1600> samples{};
            int peak = 0;
            for (int frame = 0; frame < 90; ++frame) {
                tw_pull_audio(water, samples.data(), 800);
                peak = std::max<int>(peak, *std::max_element(samples.begin(), samples.end()));
                water.run(1);
            }
            return peak;
        };
        QCOMPARE(peakOf(Instance(tank())), 0);
        VERIFY_ABOVE(peakOf(Instance(sceneFile("resources/samples/wreck.tide"))), 1000);
    }

    void drawsWhatRenderDoes()
    {
        const Scene scene = sceneFile("resources/samples/wreck.tide");
        SceneRun run(scene);
        run.advance(0.5);
        Offscreen context;
        const QImage wanted = context.draw(run.evaluator().scenery(0.5), *run.writeFrame(),
                                           {cameraOf(run.evaluator(), 0.5, {}, 1.5f), 240, 160});
        const Instance water(scene);
        water.run(30);
        glClear(GL_COLOR_BUFFER_BIT);
        VERIFY_OK(tw_draw(water, 240, 160, nullptr, 0));
        QImage drawn(240, 160, wanted.format());
        glReadPixels(0, 0, 240, 160, GL_RGBA, GL_UNSIGNED_BYTE, drawn.bits());
        QCOMPARE(drawn.mirrored(), wanted);
    }

    void mistakesAreNamedAndChangeNothing()
    {
        const Instance water(tank());
        water.run(3);
        const std::string state = water.state(), pack = writePack(tank(), sharedBakes()),
                          foreign = Instance(tank("mpm")).state();
        const auto said = [&](tw_status status) {
            return QString(status == TW_BAD_INPUT ? tw_last_error(water) : "it was not refused");
        };
        const tw_vec3 lost{NAN, 0, 0};
        tw_layers layers;
        VERIFY_CONTAINS(said(tw_set(water, "Padle", "size", "[1, 1, 1]")), "Paddle");
        VERIFY_CONTAINS(said(tw_set(water, "Tank", "cell", "0.0001")), "limit");
        VERIFY_CONTAINS(said(tw_set(water, "Tank", "viscosity", "thick")), "viscosity");
        VERIFY_CONTAINS(said(tw_set(water, "Paddle", "shape", R"("mesh")")), "no file");
        VERIFY_CONTAINS(said(tw_set(water, nullptr, "cell", "1")), "name is NULL");
        VERIFY_CONTAINS(said(tw_move(water, "Tank", &lost, nullptr)), "position");
        VERIFY_CONTAINS(said(tw_move(water, "tank", &lost, nullptr)), "x ");
        VERIFY_CONTAINS(said(tw_move(water, "tank", nullptr, &lost)), "x ");
        VERIFY_CONTAINS(said(tw_nudge_tank(water, lost, {})), "slide");
        VERIFY_CONTAINS(said(tw_stir(water, lost, {}, 1, {})), "stir");
        VERIFY_CONTAINS(said(tw_blast(water, {}, -1, 1, 0)), "radius");
        VERIFY_CONTAINS(said(tw_add(water, R"({"type": "watr"})", nullptr)), "water");
        VERIFY_CONTAINS(said(tw_remove(water, "Tank")), "not an object");
        VERIFY_CONTAINS(said(tw_seek(water, NAN)), "time");
        VERIFY_CONTAINS(said(tw_get_layers(water, 1, &layers)), "no domain 1");
        VERIFY_CONTAINS(said(tw_restore_state(water, foreign.data(), foreign.size())),
                        "another pack");
        VERIFY_CONTAINS(said(tw_load(water, state.data(), state.size())), "not a Tidewright pack");
        for (const std::string* whole : {&pack, &state})
            for (size_t place = 0; place < whole->size(); place += 1 + place / 4) {
                std::string altered = *whole;
                altered[place] ^= 0x10;
                const auto read = whole == &pack ? tw_load : tw_restore_state;
                QCOMPARE(read(water, altered.data(), altered.size()), TW_BAD_INPUT);
                QCOMPARE(read(water, whole->data(), place), TW_BAD_INPUT);
            }
        QVERIFY(water.state() == state);

        tw_instance* empty = tw_create(1);
        QCOMPARE(tw_step(empty), TW_BAD_INPUT);
        QCOMPARE(tw_last_error(empty), "no pack has been loaded");
        tw_destroy(empty);
        QCOMPARE(tw_step(nullptr), TW_BAD_INPUT);
    }

    void attributesAreListedByNameWithoutACopy()
    {
        const Instance water(tank("mpm"));
        water.run(2);
        const auto find = [&](const std::string& name) {
            const tw_attribute* list = nullptr;
            size_t count = 0;
            tw_get_attributes(water, 0, &list, &count);
            const tw_attribute* found
                = std::find_if(list, list + count, [&](const tw_attribute& each) {
                      return each.layer + ('.' + std::string(each.name)) == name;
                  });
            return found == list + count ? tw_attribute{} : *found;
        };
        tw_layers layers{};
        QCOMPARE(tw_get_layers(water, 0, &layers), TW_OK);
        const tw_attribute id = find("particles.id"), tint = find("particles.tint"),
                           pressure = find("cells.pressure");
        QCOMPARE(id.data, &layers.particles[0].id);
        QVERIFY(id.stride == sizeof(tw_particle) && id.scalar == TW_UINT32);
        QVERIFY(tint.count == layers.particle_count
                && tint.scalar == TW_FLOAT); // The solver declares it.
        VERIFY_NEAR(static_cast<const uint8_t*>(pressure.data)[10] * pressure.scale, 9810 * 0.375,
                    100);
        QCOMPARE(find("particles.id").revision, id.revision);
        water.run(1);
        QVERIFY(find("particles.id").revision != id.revision);
    }

    void blastsLeaveNothingInTheStateAndAWaitingOneIsSaved()
    {
        const Instance water(tank()), other(tank()), calm(tank());
        const void* bytes = nullptr;
        size_t first = 0, size = 0;
        for (int i = 0; i < 50; ++i) {
            QCOMPARE(tw_blast(water, {0.5f, 0.2f, 0.5f}, 0.2f, 0.1f, 0), TW_OK);
            tw_save_state(water, &bytes, i == 1 ? &first : &size);
            if (i < 49)
                water.run(1);
        }
        VERIFY_BELOW(double(size), double(first) + 1000); // Only the frame's sounds vary.
        QCOMPARE(tw_restore_state(other, bytes, size), TW_OK);
        water.run(1);
        other.run(1);
        calm.run(50);
        QVERIFY(other.hash() == water.hash() && calm.hash() != water.hash());
        QCOMPARE(tw_blast(water, {0.5f, 0.2f, 0.5f}, -1, 1, 0), TW_BAD_INPUT);
    }
};

QTEST_GUILESS_MAIN(ApiTest)
#include "api_test.moc"
