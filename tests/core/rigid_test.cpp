#include "core/base/exact_math.h"
#include "core/scene/problems.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// A dry tank, with probes "at" and "turn" of the body "It".
Scene yard(const std::string& objects, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Tank", "solver": "flip", "size": [4, 3, 2], "cell": 0.2}], "objects": [
        {"type": "probe", "name": "at", "measure": "position", "target": "It"},
        {"type": "probe", "name": "turn", "measure": "rotation", "target": "It"}, )"
            + objects + "]",
        overrides);
}

double highestIn(SceneRun& run, double seconds)
{
    const std::vector<double> heights = run.record(seconds, [&] { return run.probe("at.y"); });
    return *std::max_element(heights.begin(), heights.end());
}

} // namespace

class RigidTest : public QObject {
    Q_OBJECT

private slots:
    void aPlankRestsOnWhatNoneOfItsCornersTouches()
    {
        for (const char* post : {R"("size": [0.1, 0.4, 2])", R"("size": [0.002, 0.4, 2])",
                                 R"("shape": "cylinder", "size": [0.02, 0.4, 0.02])",
                                 R"("shape": "sphere", "size": [0.4, 0.4, 0.4])"}) {
            SceneRun run(
                yard(std::string(R"({"type": "wall", "position": [2, 0.2, 1], )") + post + R"(},
                {"type": "body", "name": "It", "position": [2, 0.7, 1], "size": [1, 0.05, 0.4]})"));
            run.advance(0.35);
            VERIFY_NEAR(run.probe("at.y"), 0.425, 0.003);
        }
    }

    void aStackRestsAndSleepsThoughItsTopIsSteelOnFoam()
    {
        std::string objects
            = R"({"type": "body", "name": "It", "position": [2, 0.9, 1], "density": 7850})";
        for (int k = 0; k < 4; ++k)
            objects += R"(, {"type": "body", "density": 20, "position": [2, )"
                       + std::to_string(0.1 + 0.2 * k) + ", 1]}";
        SceneRun run(yard(objects));
        run.advance(5);
        const std::vector<BodyPose> asleep = run.writeFrame()->bodies;
        run.advance(5);
        QVERIFY(run.writeFrame()->bodies == asleep);
        VERIFY_BELOW(length(asleep[0].pose.position - Vec3{2, 0.9f, 1}), 0.004);
    }

    void aBodyAsWideAsItsTankDoesNotJam()
    {
        SceneRun run(yard(
            R"({"type": "body", "name": "It", "position": [2, 2.9, 1], "size": [0.4, 0.1, 2], "torque": [0, 5, 0]})"));
        run.advance(0.5);
        VERIFY_NEAR(2.9 - run.probe("at.y"), 9.81 / 8, 0.01);
    }

    void whatSleepsFallsWhenItsSupportGoes()
    {
        for (const std::string support : {R"({"type": "wall")", R"({"type": "body")"}) {
            SceneRun run(yard(
                support
                + R"(, "position": [2, 0.1, 1], "stop": 2}, {"type": "body", "name": "It", "position": [2, 0.3, 1]})"));
            run.advance(3);
            VERIFY_NEAR(run.probe("at.y"), 0.1, 0.001);
        }
    }

    void nothingFastPassesAThinWallOrAnySide()
    {
        SceneRun run(yard(R"({"type": "wall", "position": [2, 1.5, 1], "size": [0.002, 3, 2]},
            {"type": "body", "name": "It", "position": [0.5, 1, 1], "rotation": [20, 30, 10], "velocity": [80, 50, 30], "bounce": 0.9, "friction": 0})"));
        for (int frame = 0; frame < 120; ++frame) {
            run.step();
            QVERIFY((Bounds{{}, {2, 3, 2}}.contains(run.writeFrame()->bodies[0].pose.position)));
        }
    }

    void frictionAndBounceAreAsGiven()
    {
        SceneRun box(yard(
            R"({"type": "body", "name": "It", "position": [0.5, 0.1, 1], "velocity": [3, 0, 0], "friction": 0.2})"));
        box.advance(2);
        VERIFY_NEAR((box.probe("at.x") - 0.5) / (9 / (2 * 0.2 * 9.81)), 1, 0.02);
        SceneRun ball(yard(
            R"({"type": "body", "name": "It", "shape": "sphere", "position": [2, 2.1, 1], "bounce": 0.8})"));
        ball.advance(0.7);
        VERIFY_NEAR((highestIn(ball, 0.8) - 0.1) / (2 * 0.64), 1, 0.04);
    }

    void aBarrelRollsOnAtTwoThirdsOfItsSpeed()
    {
        SceneRun run(yard(
            R"({"type": "body", "name": "It", "shape": "cylinder", "position": [0.5, 0.1, 1], "rotation": [90, 0, 0], "velocity": [1, 0, 0]})"));
        run.advance(1);
        const double before = run.probe("at.x");
        run.advance(2);
        VERIFY_NEAR((run.probe("at.x") - before) / 2, 2.0 / 3, 0.01);
    }

    void thrustAndTorqueFollowNewton()
    {
        SceneRun run(yard(
            R"({"type": "body", "name": "It", "position": [0.5, 1, 1], "mass": 2, "thrust": [1, 0, 0], "torque": [0.01, 0, 0]})",
            {"scene.gravity=0"}));
        run.advance(2);
        VERIFY_NEAR(run.probe("at.x"), 1.5, 1e-3);
        VERIFY_NEAR(run.probe("turn.x") * radiansPerDegree, 0.01 / (2 * 0.04 / 6) * 2, 0.01);
    }

    void pendulumsKeepTheirPeriodAndTheirEnergy()
    {
        for (const std::string kind : {R"("rope")", R"("hinge")"}) {
            const std::string joint = R"(, {"type": "joint", "kind": )" + kind
                                      + R"(, "body": "It", "position": [2, 2, 1]})";
            SceneRun small(yard(
                R"({"type": "body", "name": "It", "shape": "sphere", "size": [0.05, 0.05, 0.05], "position": [2.05, 1, 1]})"
                + joint));
            VERIFY_NEAR(periodOf(small.record(10, [&] { return small.probe("at.x"); }), 60)
                            / (2 * pi / std::sqrt(9.81)),
                        1, 0.005);
            SceneRun large(
                yard(R"({"type": "body", "name": "It", "position": [3, 2, 1]})" + joint));
            large.advance(8);
            VERIFY_NEAR(highestIn(large, 2), 2, 0.03);
        }
    }

    void aSliderKeepsToItsAxisAndAMotorToItsSpeed()
    {
        SceneRun slider(yard(R"({"type": "body", "name": "It", "position": [0.5, 2.5, 1]},
            {"type": "joint", "kind": "slider", "body": "It", "position": [0.5, 2.5, 1], "axis": [1, -1, 0]})"));
        slider.advance(0.8);
        VERIFY_NEAR(slider.probe("at.x") - 0.5, 9.81 / 4 * 0.64, 0.005);
        VERIFY_NEAR(slider.probe("at.x") + slider.probe("at.y"), 3, 1e-3);
        const Scene wheel = yard(R"({"type": "body", "name": "It", "position": [2.2, 2, 1]},
            {"type": "joint", "name": "Axle", "body": "It", "position": [2, 2, 1], "motor_speed": 40})");
        SceneRun motor(wheel);
        motor.advance(2);
        VERIFY_NEAR(motor.probe("turn.z"), 80, 0.2);
    }

    void aJointWithoutItsBodyIsAProblem()
    {
        const auto causes = [](const std::string& keys) {
            const std::vector<Problem> problems = findProblems(Evaluator(
                yard(R"({"type": "body", "name": "It"}, {"type": "joint", )" + keys + "}"),
                sharedBakes()));
            return int(std::count_if(problems.begin(), problems.end(), [](const Problem& problem) {
                return problem.cause == Problem::Cause::NoBody;
            }));
        };
        QCOMPARE(causes(R"("body": "It")"), 0);
        QCOMPARE(causes(R"("body": "Other")") + causes(R"("body": "It", "to": "It")")
                     + causes(R"("body": "It", "to": "at")"),
                 3);
    }

    void inkCarriesABodyAndTurnsIt()
    {
        SceneRun stream(yard(
            R"({"type": "body", "name": "It", "position": [1, 1.5, 1], "size": [0.4, 0.4, 0.4]},
            {"type": "inflow", "position": [0.05, 1.5, 1], "size": [0.1, 3, 2], "velocity": [0.5, 0, 0]})",
            {R"(Tank.solver="ink")", "Tank.cell=0.05", R"(Tank.right="open")"}));
        stream.advance(3);
        VERIFY_NEAR(stream.probe("at.x"), 2.5, 0.05);
        VERIFY_NEAR(stream.probe("at.y"), 1.5, 0.02);
        // In simple shear a disc turns at half the rate of shear (Jeffery 1922).
        SceneRun shear(yard(
            R"({"type": "body", "name": "It", "shape": "sphere", "position": [2, 1.5, 1], "size": [0.2, 0.2, 0.2]},
            {"type": "wall", "position": [2, 2.1, 1], "size": [4, 0.2, 2], "surface_velocity": [0.2, 0, 0]},
            {"type": "wall", "position": [2, 0.9, 1], "size": [4, 0.2, 2], "surface_velocity": [-0.2, 0, 0]})",
            {R"(Tank.solver="ink")", "Tank.cell=0.025", "Tank.viscosity=0.5"}));
        shear.advance(2);
        const double before = shear.probe("turn.z");
        shear.advance(2);
        VERIFY_NEAR((shear.probe("turn.z") - before) * radiansPerDegree / 2, -0.2, 0.03);
    }
};

QTEST_GUILESS_MAIN(RigidTest)
#include "rigid_test.moc"
