#include "core/base/exact_math.h"
#include "core/pack/pack.h"
#include "core/runtime/catalogue.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

const std::string oneDomain = R"("domains": [{"name": "Tank", "solver": "flip"}])";

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void traitsPromiseOnlyKeysThatTheTypeHas()
    {
        for (const ObjectType* type : catalogue().objects) {
            QVERIFY(type->is(Trait::Object));
            for (const auto& [trait, key] : {std::pair(Trait::Sized, "size"),
                                             {Trait::Shaped, "shape"},
                                             {Trait::Seeded, "seed"},
                                             {Trait::HasMaterial, "material"},
                                             {Trait::Probe, "target"}})
                QVERIFY2(type->is(trait) == (type->find(key) != nullptr),
                         (type->name + ' ' + key).c_str());
        }
    }

    void savingGivesBackTheSameBytes()
    {
        const std::string text = fileText("tests/scenes/everything.tide");
        QCOMPARE(QString::fromStdString(writeScene(readScene(text, catalogue()))),
                 QString::fromStdString(text));
    }

    void filesAsPeopleTypeThemReadAlike()
    {
        const Scene clean = sceneOf(
            oneDomain
            + R"(, "objects": [{"type": "boulder", "seed": 20}, {"type": "wall", "shape": "sphere"}])");
        const Scene typed
            = readScene("\xef\xbb\xbf{ // A comment\r\n"
                        R"("objects": [{"seed": 20.0, "type": "Boulder"}, /* another */
            {"shape": "SPHERE", "type": "wall"}], "domains": [{"solver": "FLIP", "name": "Tank"}], "version": 1.0, "format": "tidewright-scene"})",
                        catalogue());
        QVERIFY(typed == clean);
    }

    void mistakesNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        const auto object = [](const char* name, const QString& json, const char* message) {
            QTest::newRow(name) << QString::fromStdString(oneDomain) + R"(, "objects": [)" + json
                                       + "]"
                                << message;
        };
        const auto track
            = [](const char* name, const QString& json, const char* message) {
                  QTest::newRow(name)
                      << QString::fromStdString(oneDomain)
                             + R"(, "objects": [{"type": "boulder", "name": "Rock"}], "tracks": [)"
                             + json + "]"
                      << message;
              };
        object("type", R"({"type": "bolder", "name": "Rock"})",
               R"(object "Rock": unknown type "bolder"; did you mean "boulder"?)");
        object("key", R"({"type": "wall", "name": "W", "postion": [0, 0, 0]})",
               R"(wall "W": unknown key "postion"; did you mean "position"?)");
        object("choice", R"({"type": "wall", "shape": "spere"})",
               R"(key "shape": unknown choice "spere"; did you mean "sphere"?)");
        object("no type", R"({"name": "X"})", R"(object "X": the key "type" is missing)");
        object("decimal comma", R"({"type": "inflow", "flow": "0,05"})",
               R"(key "flow": must be a number without quotes, such as 0.5, not the text "0,05")");
        object("short vector", R"({"type": "wall", "size": [1, 2]})",
               "must be a list of 3 numbers, not a list of 2");
        object("negative size", R"({"type": "wall", "size": [1, -2, 1]})",
               R"(key "size": y must be from 0.0001 to 10000, not -2)");
        object("fraction", R"({"type": "boulder", "seed": 1.5})",
               "must be a whole number, not 1.5");
        object("same name", R"({"type": "wall", "name": "Tank"})",
               R"(wall "Tank": that name is taken by the domain "Tank")");
        object("same key", R"({"type": "wall", "start": 1, "start": 2, "name": "W"})",
               R"("W": the key "start" is given twice)");
        object("trailing comma", "{\"type\": \"wall\"},\n", "line 2, column 1");
        object("deep", QString(100, '[') + QString(100, ']'), "nested more than 64 deep");
        object(
            "crossed section",
            R"({"type": "hull", "sections": [{"x": 0, "points": [[0, 1], [1, 0]]}, {"x": 1, "points": [[0, 0], [1, 1]]}]})",
            "point 2 of section 1 is below");
        track("no target", R"({"target": "Rok", "property": "position", "keys": []})",
              R"(track 1: nothing is named "Rok"; did you mean "Rock"?)");
        track("needs a bake", R"({"target": "Rock", "property": "seed", "keys": []})",
              R"("seed" of boulder "Rock" cannot be animated)");
        track(
            "tank step",
            R"({"target": "tank", "property": "position", "keys": [{"time": 0, "value": [0, 0, 0], "ease": "step"}]})",
            "infinite force");
        track(
            "key order",
            R"({"target": "Rock", "property": "moss", "keys": [{"time": 2, "value": 0}, {"time": 1, "value": 1}]})",
            "key 2: its time, 1, is not after");
        QTest::newRow("no domain") << R"("objects": [])"
                                   << "needs at least one domain";
        QTest::newRow("huge grid") << R"("domains": [{"solver": "flip", "cell": 0.001}])"
                                   << "1000 x 1000 x 1000 cells";
    }

    void mistakesNameThePlaceAndTheCause()
    {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        VERIFY_CONTAINS(complaintOf([&] { sceneOf(keys.toStdString()); }), message);
    }

    void newerVersionIsRefusedByVersion()
    {
        VERIFY_CONTAINS(complaintOf([] {
                            readScene(R"({"format": "tidewright-scene", "version": 2, "new": 1})",
                                      catalogue());
                        }),
                        "version 2");
    }

    void overrideReplacesATrackAndAllowsDotsInNames()
    {
        const Scene scene = sceneOf(oneDomain + R"(, "objects": [{"type": "wall", "name": "a.b=c"}],
            "tracks": [{"target": "tank", "property": "rotation", "keys": [{"time": 0, "value": [1, 1, 1]}]}])",
                                    {"a.b=c.start=2", "tank.rotation=[0,0,5]"});
        QCOMPARE(scene.find("a.b=c")->get<double>("start"), 2.0);
        QVERIFY(scene.tracks.empty());
        QVERIFY((scene.tank->get<Triple>("rotation") == Triple{0, 0, 5}));
    }

    void easesHaveTheirShapesAndExactRates()
    {
        const double quarter[] = {0.103515625, (1 - std::sqrt(0.5)) / 2, 0.15625, 0.25, 0};
        for (int ease = 0; ease < 5; ++ease) {
            Track track{{}, {}, {{1, 10.0, Ease(ease)}, {3, 14.0, Ease(ease)}}};
            VERIFY_NEAR(track.motionAt(1.5).value[0], 10 + 4 * quarter[ease], 1e-12);
            QCOMPARE(track.motionAt(0).value[0], 10.0);
            QCOMPARE(track.motionAt(9).value[0], 14.0);
            track.keys.push_back({4, 20.0});
            for (const double time : {1.3, 2.9, 3.4})
                VERIFY_NEAR(
                    track.motionAt(time).rate[0],
                    (track.motionAt(time + 1e-6).value[0] - track.motionAt(time - 1e-6).value[0])
                        / 2e-6,
                    1e-6);
            if (Ease(ease) == Ease::Spline)
                VERIFY_NEAR(track.motionAt(3).rate[0], 10.0 / 3, 1e-12);
        }
    }

    void exactMathAgreesWithTheLibrary()
    {
        for (int i = -100; i < 100; ++i) {
            VERIFY_NEAR(sinDegrees(7.3 * i), std::sin(7.3 * i * radiansPerDegree), 1e-14);
            VERIFY_NEAR(cosDegrees(7.3 * i), std::cos(7.3 * i * radiansPerDegree), 1e-14);
            VERIFY_NEAR(power((i + 101) / 200.0, 0.37), std::pow((i + 101) / 200.0, 0.37), 1e-14);
        }
    }

    void problemsNameEveryObjectInvolved()
    {
        const Evaluator evaluator(sceneOf(oneDomain + R"(, "objects": [
            {"type": "wall", "name": "A", "position": [0.4, 0.5, 0.5]}, {"type": "wall", "name": "B", "position": [0.6, 0.5, 0.5]},
            {"type": "inflow", "name": "Tap", "position": [0.5, 0.5, 0.5], "size": [0.1, 0.1, 0.1], "flow": 0.01},
            {"type": "water", "name": "Lost", "position": [5, 0, 0]}])"),
                                  sharedBakes());
        const std::vector<Problem> problems = findProblems(evaluator);
        QCOMPARE(problems.size(), size_t(2));
        for (const char* part : {R"("Tap" is buried in)", R"("A")", R"("B")"})
            VERIFY_CONTAINS(describe(problems[0]).c_str(), part);
        VERIFY_CONTAINS(describe(problems[1]).c_str(), R"("Lost" is outside every domain)");
    }

    void packGivesTheScenesHashWithoutBakingAgain()
    {
        const Scene scene = sceneFile("tests/scenes/everything.tide");
        BakeCache bakes;
        const Pack pack = readPack(writePack(scene, sharedBakes()), catalogue(), bakes);
        QVERIFY(pack.scene == scene);
        const Evaluator unbaking(pack.scene, [&](uint64_t key, FunctionRef<Bake()>) {
            return bakes.find(key) ? bakes.find(key)
                                   : throw std::logic_error("the pack lacks a bake");
        });
        Run fromPack(unbaking);
        SceneRun fromScene(scene);
        fromScene.advance(0.3);
        while (fromPack.frameIndex() < fromScene.frameIndex())
            fromPack.step();
        QCOMPARE(fromPack.hash(), fromScene.hash());
    }

    void damagedPackIsRefused()
    {
        const std::string pack = writePack(
            sceneOf(oneDomain + R"(, "objects": [{"type": "boulder"}])"), sharedBakes());
        const auto complaint = [](const std::string& bytes) {
            BakeCache bakes;
            return complaintOf([&] { readPack(bytes, catalogue(), bakes); });
        };
        QCOMPARE(complaint(pack), QString());
        for (size_t at = 12; at < pack.size(); at += 1 + at / 3) {
            std::string altered = pack;
            altered[at] ^= 0x10;
            VERIFY_CONTAINS(complaint(altered), "damaged");
            VERIFY_CONTAINS(complaint(pack.substr(0, at)), "damaged");
        }
        VERIFY_CONTAINS(complaint(std::string(pack).replace(8, 1, "\2")), "version 2");
    }
};

QTEST_GUILESS_MAIN(SceneFileTest)
#include "scene_file_test.moc"
