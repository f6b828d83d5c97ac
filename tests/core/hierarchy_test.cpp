// Parents, pivots, triggers, tangents and floods.
#include "core/playback/timeline.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/parenting.h"
#include "core/scene/problems.h"
#include "core/scene/recording.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

Scene tankOf(const std::string& objects, const std::string& more = {},
             const std::string& solver = "flip")
{
    return sceneOf("\"domains\": [{\"name\": \"Tank\", \"cell\": 0.05, \"solver\": \"" + solver
                   + "\"}], \"objects\": [" + objects + "]" + more);
}

const Prop& propOf(const Scenery& scenery, const std::string& name)
{
    return *std::find_if(scenery.props.begin(), scenery.props.end(),
                         [&](const Prop& prop) { return prop.name == name; });
}

float distanceBetween(const Pose& a, const Pose& b)
{
    return length(a.position - b.position) + length(a.rotation.x - b.rotation.x)
           + length(a.rotation.y - b.rotation.y);
}

const std::string pool = R"({"type": "water", "position": [0.5, 0.15, 0.5], "size": [1, 0.3, 1]})";

// The tap adds 0.01 m³ a second, and the probe sees all of it.
const std::string filling = R"(
    {"type": "inflow", "name": "Tap", "position": [0.2, 0.3, 0.5], "flow": 0.01, "stop_when": "Full"},
    {"type": "probe", "name": "Full", "measure": "volume", "position": [0.5, 0.5, 0.5], "size": [1, 1, 1], "threshold": 0.01},
    {"type": "wall", "name": "Gate", "position": [0.8, 0.2, 0.5], "play_when": "Full"},
    {"type": "water", "name": "Late", "position": [0.5, 0.7, 0.5], "start": 0.5, "start_when": "Full"})",
                  gateKeys = R"(, "tracks": [{"target": "Gate", "property": "position", "keys": [
    {"value": [0.8, 0.2, 0.5], "ease": "linear"}, {"time": 1, "value": [0.8, 0.7, 0.5]}]}])";

} // namespace

class HierarchyTest : public QObject {
    Q_OBJECT

private slots:
    void aChildOfAMovingGroupGivesTheWaterOfTheSameKeys()
    {
        const auto keys = [](const std::string& target, double from) {
            return ", \"tracks\": [{\"target\": \"" + target
                   + "\", \"property\": \"position\", \"keys\": [{\"value\": [" + numberText(from)
                   + R"(, 0.25, 0.5]}, {"time": 0.5, "value": [)" + numberText(from + 0.25)
                   + ", 0.25, 0.5]}]}]";
        };
        const std::string wall = R"(, {"type": "wall", "name": "Paddle", "size": [0.1, 0.5, 1])";
        const std::string gauge
            = R"(, {"type": "probe", "name": "level", "measure": "level", "position": [0.6, 0.2, 0.5]})";
        SceneRun keyed(tankOf(pool + wall + "}" + gauge, keys("Paddle", 0.125))),
            carried(tankOf(
                pool + wall
                    + R"(, "parent": "Arm", "position": [0.125, 0, 0]}, {"type": "group", "name": "Arm"})"
                    + gauge,
                keys("Arm", 0)));
        keyed.advance(0.45);
        carried.advance(0.45);
        VERIFY_ABOVE(keyed.probe("level"), 0.36);
        VERIFY_NEAR(carried.probe("level"), keyed.probe("level"), 0.003);
    }

    void framesComposeAndVectorsTurnInTheirOwnAxes()
    {
        const Evaluator evaluator(tankOf(R"(
            {"type": "wall", "name": "Door", "position": [0.5, 0.2, 0.5], "rotation": [0, 90, 0], "pivot": [-0.1, 0, 0]},
            {"type": "force", "name": "Own", "parent": "Door", "position": [0.2, 0.1, 0], "acceleration": [3, 0, 0], "axes": "own"},
            {"type": "force", "name": "Fixed", "parent": "Own", "rotation": [0, 90, 0], "acceleration": [3, 0, 0]})"),
                                  sharedBakes());
        const StepInputs inputs = evaluator.inputs(1);
        VERIFY_BELOW(length(inputs.colliders[0].start.pose.position - Vec3{0.5f, 0.2f, 0.4f}),
                     1e-6);
        VERIFY_BELOW(length(inputs.pushes[0].region.pose.position - Vec3{0.5f, 0.3f, 0.2f}), 1e-6);
        VERIFY_BELOW(length(inputs.pushes[0].acceleration - Vec3{0, 0, -3}), 1e-6);
        VERIFY_BELOW(length(inputs.pushes[1].region.pose.rotation.x - Vec3{-1, 0, 0}), 1e-6);
        QVERIFY(inputs.pushes[1].acceleration == Vec3({3, 0, 0}));
    }

    void badParentsAreRefusedByName()
    {
        VERIFY_CONTAINS(
            complaintOf([] {
                tankOf(
                    R"({"type": "group", "name": "A", "parent": "B"}, {"type": "wall", "name": "B", "parent": "A"})");
            }),
            R"(group "A", key "parent": "A" would be under itself)");
        VERIFY_CONTAINS(
            complaintOf([] {
                tankOf(R"({"type": "group", "name": "Arm"}, {"type": "wall", "parent": "arm"})");
            }),
            R"(did you mean "Arm"?)");
        VERIFY_CONTAINS(complaintOf([] { tankOf(R"({"type": "wall", "parent": "Tank"})"); }),
                        "no object is named");
    }

    void reparentingAndPivotsMoveNothingAtAnyTime()
    {
        const Scene scene = tankOf(
            R"({"type": "group", "name": "A", "position": [0.3, 0.1, 0.2], "rotation": [20, 90, -35]},
            {"type": "wall", "name": "B", "pivot": [0.1, 0, 0.05]}, {"type": "camera", "name": "Eye", "position": [2, 1, 3]})",
            R"(, "tracks": [{"target": "B", "property": "position", "keys": [{"value": [0, 0, 0], "out": [0, 3, 0]}, {"time": 1, "value": [1, 0, 1]}]},
            {"target": "B", "property": "rotation", "keys": [{"value": [0, 0, 0]}, {"time": 1, "value": [720, 0, 0]}]}])");
        const Scene under = withParent(scene, {"B", "Eye"}, "A", {}),
                    back = withParent(under, {"B"}, {}, {});
        for (const double time : {0.0, 0.3, 0.8, 1.0})
            for (const Scene* other : {&under, &back})
                VERIFY_BELOW(distanceBetween(Hierarchy(*other).frameOf(1, {time}),
                                             Hierarchy(scene).frameOf(1, {time})),
                             1e-3);
        VERIFY_BELOW(
            distanceBetween(Hierarchy(withPivot(under, "A", {1, 2, 3}, 0)).frameOf(1, {0.3}),
                            Hierarchy(scene).frameOf(1, {0.3})),
            1e-3);
        const Evaluator evaluator(under, sharedBakes());
        VERIFY_BELOW(
            length(evaluator.viewpoint(evaluator.frameAt(0))->target - Vec3{0.5f, 0.3f, 0.5f}),
            1e-5);
        VERIFY_CONTAINS(complaintOf([&] { withParent(under, {"A"}, "B", {}); }), "under itself");
        QCOMPARE(without(under, {"A"}).objects.size(), size_t(0));
        QCOMPARE(renamed(under, "A", "C").find("B")->text("parent"), "C");
    }

    void aGroupGivesItsLifetimeAndHides()
    {
        const Evaluator evaluator(
            tankOf(
                R"({"type": "group", "name": "A", "start": 1, "stop": 2, "hidden": true}, {"type": "wall", "parent": "A"})"),
            sharedBakes());
        QVERIFY(evaluator.inputs(30).colliders.empty() && evaluator.inputs(150).colliders.empty());
        QCOMPARE(evaluator.inputs(90).colliders.size(), size_t(1));
        QVERIFY(evaluator.scenery(1.5).props.empty());
    }

    void aChildRidesAFloatingBodyWithoutSinkingOrThrowingIt()
    {
        const std::string raft
            = pool
              + R"(, {"type": "body", "name": "Raft", "position": [0.5, 0.45, 0.5], "size": [0.4, 0.16, 0.4]},
            {"type": "probe", "name": "raft", "measure": "position", "target": "Raft"})";
        const Scene scene = tankOf(
            raft
            + R"(, {"type": "wall", "name": "Mast", "parent": "Raft", "position": [0, 0.1, 0], "size": [0.04, 0.3, 0.04]},
            {"type": "probe", "name": "under", "measure": "pressure", "parent": "Raft", "position": [0, -0.15, 0]})");
        SceneRun run(scene), bare(tankOf(raft));
        run.advance(1);
        const Checkpoint saved = run.save();
        run.advance(3);
        bare.advance(4);
        const double height = run.average(1, [&] { return run.probe("raft.y"); });
        VERIFY_NEAR(height, bare.average(1, [&] { return bare.probe("raft.y"); }), 0.01);
        VERIFY_NEAR(run.probe("under"), 9810 * 0.15, 300); // The raft is half under.
        const FramePtr frame = run.writeFrame();
        const Scenery scenery = run.evaluator().scenery(*frame);
        VERIFY_BELOW(distanceBetween(propOf(scenery, "Mast").region.pose,
                                     frame->bodies[0].pose * Pose{{0, 0.1f, 0}}),
                     1e-4);

        SceneRun again(scene);
        again.restore(saved);
        again.advance(4);
        QCOMPARE(again.hash(), run.hash());
    }

    // Archimedes: the keel bears 8 of the 19.2 kg.
    void aKeelIsPartOfItsBodyInATankAndInAPond()
    {
        for (const char* solver : {"flip", "pond"}) {
            Scene scene = tankOf(
                pool
                    + R"(, {"type": "body", "name": "Raft", "mass": 19.2, "position": [0.5, 0.45, 0.5], "size": [0.45, 0.15, 0.45]},
            {"type": "wall", "name": "Keel", "parent": "Raft", "position": [0, -0.125, 0], "size": [0.4, 0.1, 0.2]},
            {"type": "probe", "name": "level", "measure": "level", "position": [0.1, 0, 0.1]},
            {"type": "probe", "name": "tilt", "measure": "rotation", "target": "Raft"},
            {"type": "probe", "name": "raft", "measure": "position", "target": "Raft"})",
                "", solver);
            SceneRun run(scene);
            run.advance(10);
            const double draught
                = run.average(2, [&] { return run.probe("level") - run.probe("raft.y") + 0.075; });
            VERIFY_NEAR(draught, (0.0192 - 0.008) / (0.45 * 0.45), 0.012);
            VERIFY_BELOW(std::abs(run.probe("tilt.x")) + std::abs(run.probe("tilt.z")), 8);
        }
    }

    void aProbeStopsStartsAndPlays()
    {
        const Scene scene = tankOf(filling, gateKeys);
        SceneRun run(scene);
        QVERIFY(findProblems(run.evaluator()).empty());
        while (run.firings().empty() && run.time() < 3)
            run.step();
        const double fired = run.time();
        VERIFY_NEAR(fired, 1, 0.25);
        run.advance(0.4);
        VERIFY_NEAR(run.water().added, 0.01 * (fired + 1 / 60.0), 3e-4);
        const Scenery scenery = run.evaluator().scenery(*run.writeFrame());
        VERIFY_NEAR(propOf(scenery, "Gate").region.pose.position.y, 0.2 + 0.5 * (0.4 - 1 / 60.0),
                    1e-4);
        const int particles = run.water().particles;
        run.advance(0.2);
        QCOMPARE(run.water().particles - particles, 8 * 4 * 4 * 4);
    }

    void theTimelineStaysExactThroughEditsOfWhatWaits()
    {
        const Scene scene = tankOf(filling, gateKeys);
        Timeline timeline(scene, sharedBakes());
        timeline.seek(120);
        for (const Scene& edited : {withValue(scene, "Late", "size", Triple{0.3, 0.2, 0.2}),
                                    withValue(scene, "Full", "threshold", 0.005),
                                    withValue(scene, "Tap", "stop_when", std::string())}) {
            const int before = timeline.stepsTaken();
            timeline.setScene(edited);
            SceneRun fresh(edited);
            fresh.advance(2);
            QCOMPARE(timeline.seek(120)->probes, fresh.readProbes());
            if (edited.find("Late") != scene.find("Late")) // The frames before it appears are kept.
                VERIFY_BELOW(timeline.stepsTaken() - before, 60);
        }
    }

    void tangentsAndLoopsGiveTheirCurves()
    {
        const Scene scene
            = tankOf(R"({"type": "inflow", "name": "Tap"})",
                     R"(, "tracks": [{"target": "Tap", "property": "flow", "loop": true,
            "keys": [{"time": 1, "value": 0, "out": 0}, {"time": 3, "value": 4, "in": 4}]}])");
        const Track& track = scene.tracks[0]; // The parabola (t - 1)².
        VERIFY_NEAR(track.motionAt(2.5).value[0], 2.25, 1e-12);
        VERIFY_NEAR(track.motionAt(2.5).rate[0], 3, 1e-12);
        VERIFY_NEAR(track.motionAt(6.5).value[0], 8 + 2.25, 1e-12);
        VERIFY_NEAR(track.motionAt(5, Limit::Before).rate[0], 4, 1e-9);
        QCOMPARE(track.motionAt(0).value[0], 0.0);
        QVERIFY(readScene(writeScene(scene), catalogue()) == scene);
        QVERIFY(readTracks(writeTracks(scene.tracks)) == scene.tracks);
    }

    void waterFloodsACupAndNothingElse()
    {
        for (const std::string solver : {"flip", "mpm"}) {
            std::string cup
                = R"({"type": "water", "floods": true, "position": [0.45, 0.275, 0.5], "size": [0.05, 0.05, 0.05]})";
            for (const char* side : {"[0.295, 0.2, 0.5], \"size\": [0.01, 0.4, 2]",
                                     "[0.705, 0.2, 0.5], \"size\": [0.01, 0.4, 2]"})
                cup.append(R"(, {"type": "wall", "position": )").append(side).append("}");
            const Scene scene
                = withOverrides(tankOf(cup, {}, solver), {"Tank.size=[1,1,1]"}, catalogue());
            const auto box = [&](const char* position, const char* size) {
                return withOverrides(scene, {"Water.floods=false", position, size}, catalogue());
            };
            VERIFY_NEAR(
                SceneRun(scene).volume(),
                SceneRun(box("Water.position=[0.5,0.15,0.5]", "Water.size=[0.4,0.3,1]")).volume(),
                0.001);
            VERIFY_NEAR(
                SceneRun(without(scene, {"Wall"})).volume(),
                SceneRun(without(box("Water.position=[0.35,0.15,0.5]", "Water.size=[0.7,0.3,1]"),
                                 {"Wall"}))
                    .volume(),
                0.001);
        }
    }

    void aTiltGoesTheSameWayAfterASpin()
    {
        for (const double spin : {0.0, 45.0, 90.0, 180.0}) {
            const Scene spun = withValue(tankOf(pool), "tank", "rotation", Triple{0, spin, 0});
            TankMove tilt = TankMove::tiltStep({0, 0, -1});
            tilt.start = 1;
            const Vec3 away = Mat3::fromAngles({-10, 0, 0}).y;
            VERIFY_BELOW(
                length(TankMotion(tankOf(pool), {{0, {}, {0, spin, 0}}, tilt}).poseAt(2).rotation.y
                       - away),
                1e-5);
            const Scene recorded = withRecordedMoves(spun, {tilt});
            for (int frame = 120; frame < 200; ++frame) // Between the keys too.
                VERIFY_BELOW(distanceBetween(TankMotion(recorded).poseAt(frame / 120.0),
                                             TankMotion(spun, {tilt}).poseAt(frame / 120.0)),
                             3e-3);
            VERIFY_BELOW(
                distanceBetween(TankMotion(withRecordedLevelling(recorded, 2)).poseAt(3), {}),
                1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(HierarchyTest)
#include "hierarchy_test.moc"
