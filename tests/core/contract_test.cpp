#include "core/playback/frame_source.h"
// These loop over the catalogue, so a new solver or type of object gets them for nothing.
#include "core/base/parallel.h"
#include "core/base/simd.h"
#include "core/playback/frame_codec.h"
#include "core/playback/timeline.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/other_value.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

Scene everything(const std::vector<std::string>& overrides = {})
{
    QFETCH_GLOBAL(QString, solver);
    std::vector<std::string> all{"Tank.solver=\"" + solver.toStdString() + '"'};
    all.insert(all.end(), overrides.begin(), overrides.end());
    return sceneFile("tests/scenes/everything.tide", all);
}

uint64_t hashAt(const Scene& scene, int frame)
{
    SceneRun run(scene);
    while (run.frameIndex() < frame)
        run.step();
    return run.hash();
}

// The codec's own test sees that it leaves nothing out.
uint64_t digestOf(const Frame& frame)
{
    return Hasher().addBytes(encodeFrame(frame)).value();
}

std::vector<uint64_t> playedFrames(const Scene& scene, int last)
{
    SceneRun run(scene);
    std::vector<uint64_t> digests{digestOf(*run.writeFrame())};
    while (run.frameIndex() < last) {
        run.step();
        digests.push_back(digestOf(*run.writeFrame()));
    }
    return digests;
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("solver");
        for (const SolverType* solver : catalogue().solvers)
            QTest::newRow(solver->name.c_str()) << QString::fromStdString(solver->name);
    }

    void hashIsTheSameForAnyThreadsAndInstructions()
    {
        const bool flat = solverOf(*everything().domains.front()).flatAxis >= 0;
        // The second is large enough for the grid's loops to be shared out too.
        for (const auto& [scene, frames] :
             {std::pair(everything(), 80),
              std::pair(
                  everything({flat ? "Tank.cell=0.004" : "Tank.cell=0.0156", "Tank.viscosity=0"}),
                  4)}) {
            const uint64_t expected = hashAt(scene, frames);
            const auto check = [&, &scene = scene, frames = frames] {
                QCOMPARE(hashAt(scene, frames), expected);
            };
            for (const int threads : {1, 3, 8})
                runWithThreads(threads, check);
            for (const char* simd : {"scalar", "sse4", "avx2", "avx512", "best"}) {
                if (!chooseSimd(simd))
                    continue;
                QVERIFY(simdName() == simd || std::string(simd) == "best");
                check();
            }
            QVERIFY(hashAt(scene, frames - 1) != expected);
        }
    }

    void aFrameSurvivesTheCodec()
    {
        SceneRun run(everything());
        run.advance(0.5);
        const auto frame = std::make_shared<Frame>(*run.writeFrame());
        frame->firings = {{7, 12}};
        const std::string bytes = encodeFrame(*frame);
        // The bindings name every member, so this stops compiling when a frame gains one.
        const auto [index, time, tank, domains, bodies, probes, firings] = decodeFrame(bytes);
        QVERIFY(firings == frame->firings);
        QVERIFY(index == 30 && time == 0.5 && tank == frame->tank && bodies == frame->bodies);
        QCOMPARE(probes.size(), frame->probes.size());
        const auto& [layers, statistics, sounds] = domains.at(0);
        const DomainFrame& original = frame->domains[0];
        QVERIFY(sounds == original.sounds && statistics.added == original.statistics.added);
        QCOMPARE(layers.size(), original.layers.size());
        for (size_t i = 0; i < layers.size(); ++i) {
            const auto& [name, kind, box, count, spacing, arrays, revision] = *layers[i];
            const Layer& was = *original.layers[i];
            QVERIFY(name == was.name && kind == was.kind && box == was.box && count == was.count
                    && spacing == was.spacing && revision != was.revision);
            for (size_t k = 0; k < was.arrays.size(); ++k) {
                QVERIFY(arrays.at(k).data == was.arrays[k].data);
                for (const Attribute& attribute : was.arrays[k].attributes)
                    QCOMPARE(layers[i]->scaleOf(attribute.name), attribute.scale);
            }
        }
        VERIFY_CONTAINS(complaintOf([&] { decodeFrame('\7' + bytes.substr(1)); }), "version 7");
        for (const size_t size : {size_t(3), size_t(200), bytes.size() / 2, bytes.size() - 1})
            QVERIFY(!complaintOf([&] { decodeFrame(bytes.substr(0, size)); }).isEmpty());
    }

    void aSourceSimulatesOnlyWhatItsStoreLacks()
    {
        const std::vector<uint64_t> played = playedFrames(everything(), 12);
        Timeline timeline(everything(), sharedBakes());
        timeline.seek(8);
        int steps = 0;
        FrameSource source(
            Evaluator(everything(), sharedBakes()),
            [&](int index) { return timeline.cached(index); }, [&](int) { return ++steps <= 12; });
        QCOMPARE(digestOf(*source.frame(8)), played[8]);
        QCOMPARE(steps, 0);
        QCOMPARE(digestOf(*source.frame(12)), played[12]);
        QVERIFY(!source.frame(20));
    }

    void renamingKeepsEveryFrameAndANewNamesakeIsAnotherObject()
    {
        const Scene original = sceneWithEveryType();
        Scene scene = original;
        for (const EntityPtr& object : original.objects)
            scene = renamed(scene, object->name, object->name + " renamed");
        Timeline timeline(original, sharedBakes());
        timeline.seek(10);
        timeline.setScene(scene);
        QCOMPARE(timeline.frames().ranges().front().last, 10);

        scene = withObject(scene, *original.objects.front());
        QCOMPARE(scene.objects.front()->identity(), original.objects.front()->identity());
        QVERIFY(scene.objects.back()->identity() != scene.objects.front()->identity());
    }

    void restoreThenStepEqualsAnUnbrokenRun()
    {
        SceneRun unbroken(everything());
        unbroken.advance(0.5);
        const Checkpoint checkpoint = unbroken.save();
        const uint64_t saved = unbroken.hash();
        unbroken.advance(0.7);
        const uint64_t expected = unbroken.hash();

        SceneRun fresh(everything());
        for (SceneRun* run : {&fresh, &unbroken}) { // The second has another time in its scratch.
            run->restore(checkpoint);
            QCOMPARE(run->hash(), saved);
            run->advance(0.7);
            QCOMPARE(run->hash(), expected);
        }
    }

    void seekEqualsPlayWithinAnyBudget()
    {
        const std::vector<uint64_t> played = playedFrames(everything(), 90);
        for (const size_t budget : {Timeline::defaultBudget, size_t(6) << 20}) {
            Timeline timeline(everything(), sharedBakes(), budget);
            for (const int frame : {40, 7, 90, 0, 61, 29, 30}) {
                QCOMPARE(digestOf(*timeline.seek(frame)), played[size_t(frame)]);
                VERIFY_BELOW(double(timeline.bytes()), double(budget));
            }
        }
    }

    void editThenSeekEqualsAColdRun_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<int>("framesKept");
        QTest::newRow("colour") << R"(Rock.color="#ff0000")" << 51;
        QTest::newRow("later object") << "Drop.velocity=[1,0,0]" << 24;
        QTest::newRow("earlier stop") << "Fan.stop=0.5" << 31;
        QTest::newRow("gravity") << "scene.gravity=5" << 1;
        QTest::newRow("viscosity") << "Tank.viscosity=0" << 1;
        QTest::newRow("cell") << "Tank.cell=0.07" << 1;
        QTest::newRow("rate") << "scene.rate=50" << 1;
        QTest::newRow("probe") << "depth.position=[0.3,0,0.1]" << 1;
    }

    void editThenSeekEqualsAColdRun()
    {
        QFETCH(QString, edit);
        QFETCH(int, framesKept);
        Timeline timeline(everything(), sharedBakes());
        timeline.seek(50);
        const Scene edited = everything({edit.toStdString()});
        timeline.setScene(edited);
        QCOMPARE(timeline.frames().ranges().front().last + 1, framesKept);
        QCOMPARE(digestOf(*timeline.seek(55)), playedFrames(edited, 55).back());
    }

    void liveRunIsNotKeptAndASeekIsExactAgain()
    {
        const Scene edited = everything({"Rock.position=[0.7,0.12,0.2]"});
        Timeline timeline(everything(), sharedBakes());
        while (!timeline.windTo(20)) { }
        timeline.moveTank({0, {0.1, 0, 0}, {}});
        QVERIFY(timeline.editLive(edited));
        FramePtr live;
        for (int i = 0; i < 10; ++i)
            live = timeline.stepLive();

        const uint64_t exact = playedFrames(edited, 30).back();
        QVERIFY(timeline.isLive());
        QCOMPARE(live->index, 30);
        QVERIFY(digestOf(*live) != exact);
        QVERIFY(!timeline.cached(30));
        QCOMPARE(digestOf(*timeline.seek(30)), exact);
    }

    void waterAddedLiveIsPouredOnceEvenIfItsMomentHasPassed()
    {
        const auto sceneWith = [](const std::string& objects) {
            return sceneOf(R"("domains": [{"solver": "flip"}], "objects": [)" + objects + "]");
        };
        const auto withWater = [&](const std::string& name) {
            return sceneWith(R"({"type": "water", "name": ")" + name + R"(", "start": 0.1,
                "position": [0.5, 0.7, 0.5], "size": [0.2, 0.2, 0.2]})");
        };
        const auto particles = [](const FramePtr& f) { return f->domains[0].statistics.particles; };
        const Scene edited = withWater("Late");
        const int poured = particles(Timeline(edited, sharedBakes()).seek(10));
        QVERIFY(poured > 0);

        Timeline timeline(sceneWith(""), sharedBakes());
        while (!timeline.windTo(20)) { }
        QVERIFY(timeline.editLive(edited));
        for (int i = 0; i < 20; ++i)
            QCOMPARE(particles(timeline.stepLive()), poured);
        QVERIFY(timeline.editLive(withWater("Renamed")));
        QCOMPARE(particles(timeline.stepLive()), poured);

        // A seek before the next step must not carry the late water into exact frames.
        Timeline sought(sceneWith(""), sharedBakes());
        while (!sought.windTo(20)) { }
        QVERIFY(sought.editLive(edited));
        QCOMPARE(digestOf(*sought.seek(30)), playedFrames(edited, 30).back());
    }

    void everyPropertySurvivesASave()
    {
        for (const Scene& original : {everything(), sceneWithEveryType()}) {
            for (const EntityPtr& entity : original.entities()) {
                for (const Property& property : entity->kind->properties) {
                    const Value value
                        = property.key == "parent"
                              ? original.objects[entity == original.objects[0] ? 1 : 0]->name
                              : otherValue(property, entity->get(property.key));
                    const Scene scene = withValue(original, entity->name, property.key, value);
                    const Scene reread = readScene(writeScene(scene), catalogue());
                    QVERIFY2(reread.find(entity->name)->get(property.key) == value,
                             property.key.c_str());
                    QVERIFY(reread == scene && !(reread == original));
                }
            }
        }
    }

    void lookOnlyPropertiesLeaveTheHashAlone()
    {
        const Scene original = sceneWithEveryType();
        Scene restyled = original;
        for (const EntityPtr& entity : original.entities())
            for (const Property& property : entity->kind->properties)
                if (property.effect == Effect::Look)
                    restyled = withValue(restyled, entity->name, property.key,
                                         otherValue(property, entity->get(property.key)));
        QVERIFY(!(restyled == original));
        QCOMPARE(hashAt(restyled, 20), hashAt(original, 20));
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "contract_test.moc"
