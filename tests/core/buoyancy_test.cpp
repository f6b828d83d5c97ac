#include "core/base/exact_math.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// 0.4 m of water, and a body "It" with probes "at", "turn" and "force".
Scene tank(const std::string& body, const std::string& more = "",
           std::vector<std::string> overrides = {}, const std::string& keys = "")
{
    QFETCH_GLOBAL(QString, solver);
    overrides.push_back("Tank.solver=\"" + solver.toStdString() + '"');
    return sceneOf(
        R"("domains": [{"name": "Tank", "solver": "flip", "size": [1, 1, 0.6], "cell": 0.04}], "objects": [
        {"type": "water", "name": "Water", "position": [0.5, 0.2, 0.3], "size": [1, 0.4, 0.6]},
        {"type": "probe", "name": "at", "measure": "position", "target": "It"},
        {"type": "probe", "name": "turn", "measure": "rotation", "target": "It"},
        {"type": "probe", "name": "force", "measure": "force", "target": "It"},
        {"type": "body", "name": "It", )"
            + body + "}" + more + "]" + keys,
        overrides);
}

double settled(SceneRun& run, const std::string& column)
{
    run.advance(5);
    return run.average(3, [&] { return run.probe(column); });
}

bool isPond()
{
    QFETCH_GLOBAL(QString, solver);
    return solver == "pond";
}

// The share of the tank's floor that a body of this size covers. In 2D it is drawn out along z.
double coverOf(double x, double z)
{
    QFETCH_GLOBAL(QString, solver);
    return x * (solver == "mpm" ? 1 : z / 0.6);
}

} // namespace

class BuoyancyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }

    void archimedesHoldsFromFoamToGoldAndForBodiesSmallerThanACell()
    {
        for (const Vec3 size : {Vec3{0.28f, 0.12f, 0.28f}, Vec3{0.03f, 0.015f, 0.03f}})
            for (const double density : {10, 250, 500, 750, 917, 20000}) {
                SceneRun run(tank(
                    QString(R"("position": [0.513, %1, 0.3], "size": [%2, %3, %2], "density": %4)")
                        .arg(0.42 + size.y / 2)
                        .arg(size.x)
                        .arg(size.y)
                        .arg(density)
                        .toStdString()));
                const double draught = size.y * density / 1000,
                             level = 0.4 + draught * coverOf(size.x, size.z);
                VERIFY_NEAR(settled(run, "at.y"),
                            density < 1000 ? level + size.y / 2 - draught : size.y / 2,
                            size.x > 0.1 ? 0.011 : 0.003);
            }
    }

    // It starts flat on the floor, and against a side.
    void iceLeavesTheFloorAndFloatsByAWall()
    {
        SceneRun run(
            tank(R"("position": [0.14, 0.06, 0.3], "size": [0.28, 0.12, 0.28], "density": 917)"));
        run.advance(3);
        const double level = run.volume() / 0.6 + 0.11 * coverOf(0.28, 0.28);
        VERIFY_NEAR(settled(run, "at.y"), level + 0.06 - 0.11, 0.012);
    }

    // Drops and pockets are cut off under it, by chance. It can go no faster than all the energy of
    // its rise would make it.
    void iceIsNeitherThrownOutOfACornerNorHeldThere()
    {
        if (isPond())
            QSKIP("A pond has no water under a body on its bed.");
        for (const int density : {860, 890, 900, 910, 915, 917, 919, 940}) {
            SceneRun run(
                tank(R"("position": [0.14, 0.06, 0.3], "size": [0.28, 0.12, 0.28], "density": )"
                     + std::to_string(density)));
            Vec3 last{0.14f, 0.06f, 0};
            const std::vector<double> speeds = run.record(8, [&] {
                const Vec3 now{float(run.probe("at.x")), float(run.probe("at.y")), 0};
                return 60 * length(now - std::exchange(last, now));
            });
            const double bound = std::sqrt(2 * 9.81 * 0.3 * (1000.0 / density - 1));
            QVERIFY2(*std::max_element(speeds.begin(), speeds.end()) < bound,
                     qPrintable(QString::number(*std::max_element(speeds.begin(), speeds.end()))));
            QVERIFY2(last.y > 0.28, qPrintable(QString::number(density)));
        }
    }

    // Too slowly to stir the water, which must not fall asleep with it halfway up.
    void aBallThatIsBarelyLighterThanWaterKeepsRising()
    {
        if (isPond())
            QSKIP("Only water of particles sleeps all at once.");
        QFETCH_GLOBAL(QString, solver);
        SceneRun run(tank(
            R"("shape": "sphere", "position": [0.5, 0.16, 0.3], "size": [0.16, 0.16, 0.16], "density": 999)"));
        const double addedMass = solver == "flip" ? 0.5 : 1; // Of a sphere, and of a cylinder.
        double height = 0.16, speed = 0;
        for (int second = 1; second <= 4; ++second) {
            run.advance(1);
            const double rise = run.probe("at.y") - std::exchange(height, run.probe("at.y"));
            QVERIFY(rise > std::exchange(speed, rise));
        }
        VERIFY_BELOW(speed, 0.001 * 9.81 / (1 + addedMass) * 4); // Without any drag.
    }

    // Their faces meet exactly on the grid's.
    void woodLeavesAWallOrAStoneThatItLiesOn()
    {
        if (isPond())
            QSKIP("A pond has no water under a body on its bed.");
        for (const std::string under :
             {R"("type": "wall")", R"("type": "body", "density": 2500)"}) {
            SceneRun run(tank(
                R"("position": [0.48, 0.14, 0.32], "size": [0.24, 0.12, 0.24], "density": 600)",
                ", {" + under
                    + R"(, "position": [0.48, 0.04, 0.32], "size": [0.24, 0.08, 0.24]})"));
            run.advance(3);
            VERIFY_ABOVE(run.probe("at.y"), 0.33);
        }
    }

    void aCrateFloatsInABucketThatIsHardlyWider()
    {
        SceneRun run(
            tank(R"("position": [0.5, 0.55, 0.3], "size": [0.24, 0.12, 0.24])",
                 R"(, {"type": "wall", "position": [0.26, 0.45, 0.3], "size": [0.08, 0.9, 1]},
                          {"type": "wall", "position": [0.74, 0.45, 0.3], "size": [0.08, 0.9, 1]})",
                 {"Water.size=[0.4,0.4,0.6]"}));
        const double level = run.volume() / (0.4 * 0.6) + 0.06 * coverOf(0.24, 0.24) / 0.4;
        VERIFY_NEAR(settled(run, "at.y"), level,
                    isPond() ? 0.04 : 0.015); // A pond's walls end on whole cells.
    }

    void itFloatsWhicheverWayGravityPoints()
    {
        if (isPond())
            return;
        for (const int degrees : {90, 180}) {
            SceneRun run(tank(
                R"("shape": "sphere", "position": [0.5, 0.4, 0.3], "size": [0.2, 0.2, 0.2])", "",
                {"Tank.viscosity=0.003"},
                R"(, "tracks": [{"target": "tank", "property": "rotation", "keys": [{"value": [0, 0, 0]}, {"time": 4, "value": [0, 0, )"
                    + std::to_string(degrees) + "]}]}]"));
            run.advance(4);
            VERIFY_NEAR(settled(run, degrees == 90 ? "at.x" : "at.y"), degrees == 90 ? 0.4 : 0.6,
                        0.015);
        }
    }

    void aTallBlockCapsizesAndAFlatOneRightsItself()
    {
        SceneRun tall(tank(
            R"("position": [0.5, 0.4, 0.3], "size": [0.14, 0.4, 0.3], "rotation": [0, 0, 4])"));
        SceneRun flat(tank(
            R"("position": [0.5, 0.4, 0.3], "size": [0.4, 0.14, 0.3], "rotation": [0, 0, 30])"));
        VERIFY_NEAR(std::abs(settled(tall, "turn.z")), 90, 5);
        VERIFY_NEAR(settled(flat, "turn.z"), 0, 5);
    }

    void aRopeHoldsALightBallUnderAgainstItsBuoyancy()
    {
        SceneRun run(tank(
            R"("shape": "sphere", "position": [0.5, 0.12, 0.3], "size": [0.2, 0.2, 0.2], "density": 10)",
            R"(, {"type": "joint", "kind": "rope", "body": "It", "position": [0.5, 0, 0.3], "length": 0.18})"));
        VERIFY_NEAR(settled(run, "force.y") / (waterDensity * 9.81 * pi / 6 * 0.008), 1, 0.03);
        VERIFY_NEAR(run.probe("at.y"), 0.18, 0.002);
    }

    // In a slam, the pressure moves the water that the level set has, which at the surface is not
    // quite what the particles weigh. Hence the tolerance.
    void aBodyAndItsWaterKeepTheirMomentumWithoutGravity()
    {
        if (isPond())
            return;
        SceneRun run(tank(
            R"("position": [0.15, 0.5, 0.3], "size": [0.16, 0.16, 0.6], "mass": 15, "velocity": [0.5, 0, 0])",
            "", {"scene.gravity=0", "Water.position=[0.4,0.5,0.3]", "Water.size=[0.24,0.32,0.6]"}));
        run.advance(0.4);
        const double before = run.probe("at.x");
        run.step();
        const double speed = (run.probe("at.x") - before) * 60;
        const FramePtr frame = run.writeFrame();
        const PointLayer water(frame->domains[0]);
        double momentum = 0;
        for (const PointLayer::Point& point : water.points)
            momentum += water.velocity(point).x * waterDensity * (0.24 * 0.32 * 0.6)
                        / double(water.points.size());

        VERIFY_BELOW(speed, 0.35);
        VERIFY_NEAR((15 * speed + momentum) / 7.5, 1, 0.1);
    }

    void theLiquidsOwnDensityCountsAndADryFloorGivesNoLift()
    {
        QFETCH_GLOBAL(QString, solver);
        if (isPond())
            return;
        SceneRun run(
            solver == "mpm"
                ? tank(R"("position": [0.5, 0.4, 0.3], "density": 900)", "", {"Water.density=500"})
                : tank(R"("position": [0.5, 0.1, 0.3])",
                       R"(, {"type": "wall", "position": [0.5, 0.55, 0.3], "size": [1, 0.1, 1]})",
                       {"Water.position=[0.5,0.7,0.3]", "Water.size=[1,0.2,0.6]"}));
        VERIFY_NEAR(settled(run, "at.y"), 0.1, 0.003);
    }

    void anOpenBoatFillsAndSinks()
    {
        QFETCH_GLOBAL(QString, solver);
        if (solver != "flip")
            return;
        SceneRun run(tank(
            R"("start": 99)",
            R"(, {"type": "hull", "name": "Boat", "position": [0.5, 0.44, 0.3], "size": [0.7, 0.2, 0.3], "afloat": true,
            "bulwark": 1, "deckhouse": 0, "wheelhouse": 0, "mast": 0, "railing": 0},
            {"type": "inflow", "position": [0.5, 0.8, 0.3], "size": [0.08, 0.08, 0.08], "flow": 0.008, "start": 2})",
            {R"(at.target="Boat")"}));
        run.advance(2);
        VERIFY_ABOVE(run.probe("at.y"), 0.38);
        run.advance(4);
        // Its keel is then within a cell of the floor, and landing does not throw it up again.
        for (const double height : run.record(2, [&] { return run.probe("at.y"); }))
            VERIFY_BELOW(height, 0.1 + 0.04);
    }
};

QTEST_GUILESS_MAIN(BuoyancyTest)
#include "buoyancy_test.moc"
