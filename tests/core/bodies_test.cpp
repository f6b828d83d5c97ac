#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// A pond 30 m square and 2 m deep, with a probe "at" of the body "It".
Scene pondWith(const std::string& objects, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Pond", "solver": "pond", "size": [30, 20, 30], "cell": 0.25}], "objects": [
        {"type": "water", "name": "Water", "position": [15, 1, 15], "size": [30, 2, 30]},
        {"type": "probe", "name": "at", "measure": "position", "target": "It"}, )"
            + objects + "]",
        overrides);
}

const std::string dry = "Water.start=1000";

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private slots:
    void aCrateFloatsHalfUnderAndRaisesTheLevel_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<double>("rise");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("pond") << "pond" << 0.4 * 0.4 * 0.1 / (1.6 * 0.8) << 0.01;
        QTest::newRow("flip") << "flip" << 0.4 * 0.4 * 0.1 / (1.6 * 0.8) << 0.11;
        QTest::newRow("mpm") << "mpm" << 0.4 * 0.1 / 1.6 << 0.04;
    }

    void aCrateFloatsHalfUnderAndRaisesTheLevel()
    {
        QFETCH(QString, solver);
        QFETCH(double, rise);
        QFETCH(double, tolerance);
        const auto settled = [&](const std::string& start) {
            SceneRun run(sceneOf(
                R"("domains": [{"name": "Tank", "solver": "flip", "size": [1.6, 1, 0.8], "cell": 0.04, "viscosity": 0.002}], "objects": [
                {"type": "water", "position": [0.8, 0.2, 0.4], "size": [1.6, 0.4, 0.8]},
                {"type": "body", "name": "Crate", "position": [0.8, 0.55, 0.4], "size": [0.4, 0.2, 0.4], "mass": 16},
                {"type": "probe", "name": "at", "measure": "position", "target": "Crate"},
                {"type": "probe", "name": "left", "measure": "level", "position": [0.2, 0, 0.4]},
                {"type": "probe", "name": "right", "measure": "level", "position": [1.4, 0, 0.4]}])",
                {"Tank.solver=\"" + solver.toStdString() + '"', "Crate.start=" + start}));
            run.advance(8);
            const double level
                = run.average(3, [&] { return (run.probe("left") + run.probe("right")) / 2; });
            return std::pair(level, run.average(3, [&] { return run.probe("at.y"); }));
        };
        const auto [level, middle] = settled("0");
        const double risen = level - settled("99").first;
        qInfo("It rises by %.4f of %.4f m, and the middle is %+.4f m from it", risen, rise,
              middle - level);
        VERIFY_NEAR(middle, level, 0.008);
        VERIFY_NEAR(risen / rise, 1, tolerance);
    }

    void aHeavyBallSinksInEverySolver()
    {
        for (const std::string solver : {"pond", "flip", "mpm"}) {
            SceneRun run(sceneOf(
                R"("domains": [{"name": "Tank", "solver": "flip"}], "objects": [{"type": "water", "position": [0.5, 0.25, 0.5], "size": [1, 0.5, 1]},
                {"type": "body", "name": "Ball", "shape": "sphere", "position": [0.5, 0.7, 0.5], "mass": 12},
                {"type": "probe", "name": "at", "measure": "position", "target": "Ball"}])",
                {"Tank.solver=\"" + solver + '"'}));
            run.advance(3);
            VERIFY_NEAR(run.probe("at.y"), 0.1, 0.003);
        }
    }

    // A regression test: the flooding of a hollow body was tuned to this depth.
    void aThrownCarSplashesFloodsAndEndsOnTheBed()
    {
        SceneRun run(sceneFile("tests/scenes/pond-car.tide"));
        run.advance(0.7);
        VERIFY_ABOVE(double(sprayOf(run.writeFrame()->domains[0]).size()), 100);
        run.advance(1.3);
        const double under = 4.9 - run.average(2, [&] { return run.probe("car.y"); });
        qInfo("Its middle is %.2f m under", under);
        VERIFY_NEAR(under, 0.74, 0.1);
        run.advance(8);
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        const Vec3 car = run.writeFrame()->bodies.at(0).pose.position;
        VERIFY_NEAR(car.y - 0.7, betweenColumns(fields.box, fields.scalars.at("ground"), car),
                    0.08);
    }

    // A regression test of the tuned speed at which a splash begins.
    void aGentleEntryDoesNotSplash()
    {
        for (const double height : {2.75, 2.95}) { // It arrives at 2.2 and at 3 m/s.
            SceneRun run(pondWith(R"({"type": "body", "name": "It", "size": [1, 1, 1]})",
                                  {"It.position=[15," + std::to_string(height) + ",15]"}));
            run.advance(0.4);
            QCOMPARE(sprayOf(run.writeFrame()->domains[0]).empty(), height < 2.8);
        }
    }

    // How soon it stops is a regression test of tuned drag.
    void aLightBallDoesNotSkateAndDriftsWithTheCurrent()
    {
        SceneRun run(pondWith(
            R"({"type": "body", "name": "It", "shape": "sphere", "position": [3, 2.48, 15], "size": [1, 1, 1], "mass": 2, "velocity": [8, 0, 0]},
            {"type": "inflow", "size": [99, 99, 99], "velocity": [0, 0, 0.5], "start": 3})"));
        run.advance(3);
        VERIFY_BELOW(run.probe("at.x"), 6);
        run.advance(3);
        const double before = run.probe("at.z");
        run.advance(2);
        VERIFY_NEAR((run.probe("at.z") - before) / 2, 0.5, 0.05);
    }

    void aShipRightsItselfAndComesToRest()
    {
        SceneRun run(pondWith(
            R"({"type": "hull", "name": "It", "position": [15, 3.6, 15], "rotation": [25, 30, 0], "size": [6, 4.2, 2.1], "afloat": true})"));
        run.advance(25);
        const std::vector<double> heights = run.record(3, [&] { return run.probe("at.y"); });
        VERIFY_BELOW(*std::max_element(heights.begin(), heights.end())
                         - *std::min_element(heights.begin(), heights.end()),
                     0.04);
        VERIFY_BETWEEN(heights.back() - 2.1, 1, 1.8); // The keel.
        VERIFY_ABOVE(run.writeFrame()->bodies.at(0).pose.rotation.y.y, 0.98);
    }

    void bodiesFallFreelyAndStackOnSolidsAndEachOther()
    {
        SceneRun run(pondWith(R"({"type": "wall", "position": [15, 1, 15], "size": [4, 0.02, 4]},
            {"type": "body", "position": [15, 1.6, 15], "size": [2, 1, 2]},
            {"type": "body", "name": "It", "position": [15.2, 12, 15], "size": [1, 1, 1]})",
                              {dry}));
        run.advance(1);
        VERIFY_NEAR(12 - run.probe("at.y"), 9.81 / 2, 0.03);
        run.advance(3);
        VERIFY_NEAR(run.probe("at.y"), 2.51, 0.02);
        VERIFY_NEAR(run.probe("at.x"), 15.2, 0.2);
    }

    void aBallRollsDownASlopeAndABoxGrips()
    {
        const auto slid = [](const std::string& shape) {
            SceneRun run(pondWith(
                R"({"type": "terrain", "position": [15, 4, 15], "size": [50, 4, 40], "rotation": [0, 0, -10]},
                {"type": "body", "name": "It", "position": [15, 6.54, 15], "size": [1, 1, 1], "rotation": [0, 0, -10]})",
                {dry, "It.shape=\"" + shape + '"'}));
            run.advance(2);
            return run.probe("at.x") - 15;
        };
        VERIFY_NEAR(slid("box"), 0, 0.02);
        VERIFY_NEAR(slid("sphere") / (5.0 / 7 * 9.81 * 0.1736 * 0.9848 * 2), 1, 0.05);
    }

    void aFloatBesideAWallRidesAsInTheOpenAndComesToRest()
    {
        SceneRun run(
            pondWith(R"({"type": "wall", "position": [20.1, 2.5, 15], "size": [0.2, 5, 30]},
            {"type": "body", "name": "It", "position": [18.95, 2, 15], "size": [2, 1, 2]},
            {"type": "probe", "name": "level", "measure": "level", "position": [17, 0, 15]})"));
        run.advance(20);
        VERIFY_NEAR(run.average(10, [&] { return run.probe("at.y") - run.probe("level"); }), 0,
                    0.01);
        VERIFY_BELOW(run.water().maxSpeed, 0.03);
    }

    void aBodyDriftsFarFromTheOrigin()
    {
        SceneRun run(pondWith(
            R"({"type": "body", "name": "It", "position": [5015, 2, 5015], "size": [0.3, 0.3, 0.3], "velocity": [0.05, 0, 0]})",
            {"Pond.origin=[5000,0,5000]", "Water.position=[5015,1,5015]",
             "Water.velocity=[0.05,0,0]"}));
        run.advance(2.5);
        VERIFY_NEAR(run.probe("at.x") - 5015, 0.125, 0.012);
    }

    void aNewVelocityDoesNotSendABodyBack()
    {
        const Scene scene = pondWith(
            R"({"type": "body", "name": "It", "position": [5, 15, 15], "velocity": [2, 0, 0]})",
            {dry});
        SceneRun run(scene);
        run.advance(0.5);
        run.continueIn(
            Evaluator(withValue(scene, "It", "velocity", Triple{0, 0, 4}), sharedBakes()));
        run.advance(0.5);
        VERIFY_NEAR(run.probe("at.x"), 6, 1e-3);
        VERIFY_NEAR(run.probe("at.z"), 17, 1e-3);
    }

    void editingABodyOrAJointChangesTheInputs()
    {
        const Scene scene = pondWith(
            R"({"type": "body", "name": "It"}, {"type": "joint", "name": "Pin", "body": "It"})");
        const auto digestOf
            = [](const Scene& of) { return Evaluator(of, sharedBakes()).inputs(1).digest(); };
        QVERIFY(digestOf(withValue(scene, "It", "bounce", 0.5)) != digestOf(scene));
        QVERIFY(digestOf(withValue(scene, "Pin", "motor_speed", 9.0)) != digestOf(scene));
    }

    void renamingWhilePlayingChangesNothing()
    {
        const Scene scene = pondWith(R"({"type": "body", "name": "It", "position": [12, 5, 15]},
            {"type": "blast", "name": "Bang", "position": [18, 2, 15], "start": 0.1})");
        SceneRun plain(scene), edited(scene);
        plain.advance(1);
        edited.advance(0.5);
        edited.continueIn(
            Evaluator(renamed(renamed(scene, "It", "Raft"), "Bang", "Boom"), sharedBakes()));
        edited.advance(0.5);
        QCOMPARE(edited.probe("at.y"), plain.probe("at.y"));
        QVERIFY(edited.save().domains == plain.save().domains);
    }

    void aProbeFollowsARenamedBodyAndOneWithoutIsAProblem()
    {
        const Scene scene = pondWith(R"({"type": "body", "name": "It", "position": [15, 5, 15]})");
        QCOMPARE(SceneRun(renamed(scene, "It", "Raft")).probe("at.y"), 5.0);
        QVERIFY(findProblems(Evaluator(scene, sharedBakes())).empty());
        QCOMPARE(findProblems(Evaluator(without(scene, {"It"}), sharedBakes())).at(0).cause,
                 Problem::Cause::NoTarget);
    }
};

QTEST_GUILESS_MAIN(BodiesTest)
#include "bodies_test.moc"
