#include "core/base/exact_math.h"
#include "core/colliders/region_field.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

template <class Test>
double shareOfParticles(SceneRun& run, Test test)
{
    const FramePtr frame = run.writeFrame();
    const PointLayer layer(frame->domains.front());
    return double(std::count_if(layer.points.begin(), layer.points.end(),
                                [&](const PointLayer::Point& point) {
                                    return test(layer.position(point), layer.velocity(point));
                                }))
           / double(layer.points.size());
}

Region regionOf(SceneRun& run, size_t solid)
{
    return run.evaluator().inputs(run.frameIndex()).colliders.at(solid).end;
}

// Two walls that lean apart from `apex` by so many degrees each, and one more object.
Scene groove(Vec3 apex, double wall, int lean, const std::string& other)
{
    QString walls;
    for (const int side : {1, -1})
        walls
            += QString(
                   R"({"type": "wall", "position": [%1, %2, %3], "size": [%4, 0.4, 1.2], "pivot": [%5, -0.2, 0], "rotation": [0, 0, %6]}, )")
                   .arg(apex.x)
                   .arg(apex.y)
                   .arg(apex.z)
                   .arg(wall)
                   .arg(side * wall / 2)
                   .arg(side * lean);
    return sceneOf(R"("duration": 10, "domains": [{"solver": "flip"}], "objects": [)"
                   + walls.toStdString() + other + "]");
}

} // namespace

class SolidsTest : public QObject {
    Q_OBJECT

private slots:
    void stillWaterRoundABoulderSettles_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3, 5, 7, 29, 74})
            QTest::addRow("seed %d", seed) << seed;
    }

    void stillWaterRoundABoulderSettles()
    {
        QFETCH(int, seed);
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip"}],
            "objects": [{"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]},
                {"type": "boulder", "position": [0.7, 0.15, 0.5], "size": [0.3, 0.3, 0.25]}])",
                             {"Boulder.seed=" + std::to_string(seed)}));
        // Before it can have fallen asleep, so that it is the solver that is calm.
        run.advance(0.9);
        QVERIFY(!run.water().asleep);
        VERIFY_ABOVE(
            shareOfParticles(run, [](Vec3, Vec3 velocity) { return length(velocity) < 0.02f; }),
            0.995);
        run.advance(5);
        VERIFY_BELOW(run.water().maxSpeed, 0.02);
    }

    void thinDividerHoldsWater_data()
    {
        QTest::addColumn<QStringList>("changes");
        QTest::newRow("as given") << QStringList();
        QTest::newRow("through the cell centres")
            << QStringList{"Divider.position=[0.525,0.5,0.5]", "Divider.size=[0.002,1,1]"};
        QTest::newRow("one cell thick")
            << QStringList{"Divider.position=[0.525,0.5,0.5]", "Divider.size=[0.05,1,1]"};
        QTest::newRow("aslant") << QStringList{
            "Divider.position=[0.62,0.5,0.5]", "Divider.rotation=[0,12,-8]",
            "Divider.size=[0.004,2,2]", "Water.position=[0.2,0.2,0.5]", "Water.size=[0.4,0.4,1]"};
    }

    void thinDividerHoldsWater()
    {
        QFETCH(QStringList, changes);
        std::vector<std::string> overrides;
        for (const QString& change : changes)
            overrides.push_back(change.toStdString());
        SceneRun run(sceneFile("tests/scenes/thin-divider.tide", overrides));
        const double volume = run.water().particles * 0.025 * 0.025 * 0.025;
        run.advance(6);
        const Pose divider = regionOf(run, 0).pose;
        QCOMPARE(shareOfParticles(
                     run, [&](Vec3 position, Vec3) { return divider.toLocal(position).x > 0; }),
                 0.0);
        VERIFY_NEAR(run.volume() / volume, 1, 0.03);
        if (changes.empty())
            VERIFY_BELOW(run.probe("beyond") / volume, 0.005);
    }

    void waterBehindAThinWallFeelsNothing()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip", "size": [1, 0.8, 0.4]}],
            "objects": [{"type": "water", "position": [0.25, 0.25, 0.2], "size": [0.5, 0.5, 0.4]},
                {"type": "water", "position": [0.76, 0.1, 0.2], "size": [0.5, 0.2, 0.4]},
                {"type": "wall", "position": [0.505, 0.4, 0.2], "size": [0.01, 1, 1]},
                {"type": "force", "position": [0.2, 0.1, 0.2], "size": [0.3, 0.2, 0.4], "acceleration": [15, 0, 0]}])"));
        run.advance(2);
        VERIFY_ABOVE(run.water().maxSpeed, 1);
        // Left to itself, that water settles at up to 0.03 m/s.
        QCOMPARE(shareOfParticles(run,
                                  [](Vec3 position, Vec3 velocity) {
                                      return position.x > 0.505f && length(velocity) > 0.05f;
                                  }),
                 0.0);
    }

    void waterSlidesDownASlopeAndNotDownStairs()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip", "size": [3, 1.5, 0.2]}],
            "objects": [{"type": "wall", "position": [1.329, 0.03, 0.1], "rotation": [0, 0, -20], "size": [5, 1, 1]},
                {"type": "water", "position": [0.7, 0.87, 0.1], "rotation": [0, 0, -20], "size": [0.7, 0.17, 1]}])"));
        run.advance(0.6);

        const FramePtr frame = run.writeFrame();
        const PointLayer layer(frame->domains.front());
        double downhill = 0;
        for (const PointLayer::Point& point : layer.points)
            downhill += dot(layer.velocity(point), regionOf(run, 0).pose.rotation.x)
                        / double(layer.points.size());
        VERIFY_NEAR(downhill / (9.81 * sinDegrees(20) * 0.6), 1, 0.04);
    }

    void movingWallPushesTheWater_data()
    {
        QTest::addColumn<QString>("thickness");
        QTest::newRow("thick") << "0.2";
        QTest::newRow("thin") << "0.005";
    }

    void movingWallPushesTheWater()
    {
        QFETCH(QString, thickness);
        const double half = thickness.toDouble() / 2;
        const auto position = [&](double face) {
            return "[" + QByteArray::number(face - half).toStdString() + ", 0.5, 0.15]";
        };
        SceneRun run(
            sceneOf(R"("domains": [{"solver": "flip", "size": [1, 1, 0.3], "viscosity": 0.01}],
            "objects": [{"type": "water", "position": [0.6, 0.1, 0.15], "size": [0.8, 0.2, 0.3]},
                {"type": "wall", "name": "Piston", "size": [)"
                    + thickness.toStdString() + R"(, 1, 0.3]},
                {"type": "probe", "name": "depth", "position": [0.8, 0, 0.15]}],
            "tracks": [{"target": "Piston", "property": "position", "keys": [
                {"time": 0, "value": )"
                    + position(0.2) + R"(}, {"time": 1.5, "value": )" + position(0.6) + "}]}]"));
        run.advance(4);
        QCOMPARE(shareOfParticles(run, [](Vec3 at, Vec3) { return at.x < 0.6f; }), 0.0);
        VERIFY_NEAR(run.average(1, [&] { return run.probe("depth"); }), 0.4, 0.012);
    }

    void solidThatAppearsDisplacesWaterAndDeletesNone()
    {
        SceneRun run(
            sceneOf(R"("domains": [{"solver": "flip", "size": [1, 1, 0.5], "viscosity": 0.01}],
            "objects": [{"type": "water", "position": [0.5, 0.15, 0.25], "size": [1, 0.3, 0.5]},
                {"type": "wall", "position": [0.5, 0.1, 0.25], "size": [0.4, 0.2, 0.3], "start": 0.5},
                {"type": "probe", "name": "level", "measure": "level", "position": [0.1, 0, 0.25]}])"));
        const int particles = run.water().particles;
        run.advance(4);
        QCOMPARE(run.water().particles, particles);
        const Region block = regionOf(run, 0);
        QCOMPARE(shareOfParticles(run, [&](Vec3 at, Vec3) { return block.distance(at) < 0; }), 0.0);
        VERIFY_NEAR(run.average(1, [&] { return run.probe("level"); }), 0.3 + 0.4 * 0.2 * 0.3 / 0.5,
                    0.008);
    }

    void nothingIsPinchedThroughAThinWall_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("pusher");
        QTest::addColumn<double>("wall"); // Its middle at the end.
        QTest::addColumn<double>("travel");
        for (const char* solver : {"flip", "mpm"})
            for (const char* pusher : {"body", "ram", "ball", "plate"})
                for (const double wall : {0.7, 0.71})
                    for (const double travel : {0.0, 0.03})
                        QTest::addRow("%s %s %g %g", solver, pusher, wall, travel)
                            << solver << pusher << wall << travel;
    }

    // Keyed pushers go on until they touch the wall, or are 1 cm into it.
    void nothingIsPinchedThroughAThinWall()
    {
        QFETCH(QString, solver);
        QFETCH(QString, pusher);
        QFETCH(double, wall);
        QFETCH(double, travel);
        const bool isBody = pusher == "body";
        const double thickness = pusher == "plate" ? 0.004 : 0.2;
        const QString keyed = QString(R"(, {"target": "Pusher", "property": "position", "keys": [
            {"time": 0, "value": [0.4, 0.15, 0.1]}, {"time": 0.4, "value": [%1, 0.15, 0.1]}]})")
                                  .arg(wall - thickness / 2 + (pusher == "ball" ? 0.01 : -0.001));
        SceneRun run(sceneOf(
            QString(
                R"("domains": [{"solver": "%1", "size": [1, 1, 0.2], "cell": 0.025}], "objects": [
            {"type": "water", "position": [0.35, 0.25, 0.1], "size": [0.7, 0.5, 0.2]},
            {"type": "wall", "name": "Wall", "size": [0.002, 1.4, 0.4]},
            {"name": "Pusher", "position": [0.4, 0.15, 0.1], "size": [%2, 0.3, 0.15], %3}],
            "tracks": [{"target": "Wall", "property": "position", "keys": [
                {"time": 0, "value": [%4, 0.5, 0.1]}, {"time": 1, "value": [%5, 0.5, 0.1]}]} %6])")
                .arg(solver)
                .arg(thickness)
                .arg(isBody ? R"("type": "body", "density": 5000, "thrust": [600, 0, 0])"
                     : pusher == "ball" ? R"("type": "wall", "shape": "sphere")"
                                        : R"("type": "wall")")
                .arg(wall + 0.002 + travel)
                .arg(wall + 0.002)
                .arg(isBody ? "" : keyed)
                .toStdString()));
        run.advance(1.2);
        QCOMPARE(shareOfParticles(run, [&](Vec3 at, Vec3) { return at.x > wall + 0.004; }), 0.0);
    }

    // Rounding puts such a corner just inside or outside its solid, depending on where it is.
    void aCornerOnAPointOfTheLatticeHasNoNotch()
    {
        const Lattice lattice{{}, 0.025f, 60, 60};
        for (int k = 5; k < 40; ++k) {
            const Vec3 half{0.1f, 0.15f, 1};
            const Region box{Shape(Shape::Kind::Box, half * 2),
                             {lattice.toMetres(float(k), float(k)) + half * Vec3{1, 1, 0}}};
            VERIFY_NEAR(RegionField(box, lattice, 1.5f).at(k, k), 0, 0.01);
        }
    }

    void aTippedCupOfBoxesThatMeetAlongTheirEdgesHolds_data()
    {
        QTest::addColumn<QString>("domain");
        QTest::addColumn<double>("wall");
        for (const double wall : {0.01, 0.02, 0.05}) {
            QTest::addRow("flip %g", wall) << R"("solver": "flip", "cell": 0.05)" << wall;
            QTest::addRow("mpm %g", wall) << R"("solver": "mpm", "cell": 0.025)" << wall;
        }
    }

    void aTippedCupOfBoxesThatMeetAlongTheirEdgesHolds()
    {
        QFETCH(QString, domain);
        QFETCH(double, wall);
        SceneRun run(sceneOf(QString(R"("domains": [{%1}], "objects": [
            {"type": "group", "name": "Cup", "position": [0.5, 0.4, 0.5]},
            {"type": "water", "parent": "Cup", "position": [0, 0.1, 0], "size": [0.3, 0.2, 0.3]},
            {"type": "wall", "parent": "Cup", "position": [0, -%3, 0], "size": [0.3, %2, 0.3]},
            {"type": "wall", "parent": "Cup", "position": [-%4, 0.2, 0], "size": [%2, 0.4, 0.3]},
            {"type": "wall", "parent": "Cup", "position": [%4, 0.2, 0], "size": [%2, 0.4, 0.3]},
            {"type": "wall", "parent": "Cup", "position": [0, 0.2, -%4], "size": [0.3, 0.4, %2]},
            {"type": "wall", "parent": "Cup", "position": [0, 0.2, %4], "size": [0.3, 0.4, %2]}],
            "tracks": [{"target": "Cup", "property": "rotation", "keys": [
                {"time": 0, "value": [0, 0, 0]}, {"time": 2, "value": [%5, 0, 20]}]}])")
                                 .arg(domain)
                                 .arg(wall)
                                 .arg(wall / 2)
                                 .arg(0.15 + wall / 2)
                                 .arg(domain.contains("flip") ? 10 : 0)
                                 .toStdString()));
        run.advance(4);
        QVERIFY(run.water().particles > 300);
        QCOMPARE(shareOfParticles(run, [](Vec3 at, Vec3) { return at.y < 0.25f; }), 0.0);
    }

    // Its floor and walls are widened, so the box pinches liquid before it lands.
    void aBoxThatFallsInAThinCupPushesNothingOutAtItsJoints()
    {
        for (const char* x : {"0.45", "0.465", "0.47"}) {
            SceneRun run(sceneOf(
                std::string(
                    R"("domains": [{"solver": "mpm", "size": [1, 1, 0.4], "cell": 0.025}], "objects": [
                {"type": "water", "position": [0.4, 0.5, 0.2], "size": [0.29, 0.19, 0.29]},
                {"type": "wall", "position": [0.4, 0.4, 0.2], "size": [0.3, 0.01, 0.3]},
                {"type": "wall", "position": [0.25, 0.6, 0.2], "size": [0.01, 0.4, 0.3]},
                {"type": "wall", "position": [0.55, 0.6, 0.2], "size": [0.01, 0.4, 0.3]},
                {"type": "wall", "position": [0.4, 0.8, 0.2], "size": [0.4, 0.01, 0.4]},
                {"type": "body", "density": 7850, "size": [0.15, 0.15, 0.15], "position": [)")
                + x + ", 0.7, 0.2]}]"));
            run.advance(1.5);
            QCOMPARE(shareOfParticles(run, [](Vec3 at, Vec3) { return at.y < 0.39f; }), 0.0);
        }
    }

    void aGrooveOfThinWallsLeavesAStillTankStill_data()
    {
        QTest::addColumn<double>("wall");
        QTest::addColumn<int>("lean");
        for (const double wall : {0.002, 0.01})
            for (const int lean : {3, 10})
                QTest::addRow("%g m, %d degrees", wall, lean) << wall << lean;
    }

    // Its apex runs through the centres of cells.
    void aGrooveOfThinWallsLeavesAStillTankStill()
    {
        QFETCH(double, wall);
        QFETCH(int, lean);
        SceneRun run(
            groove({0.525f, 0.05f, 0.5f}, wall, lean,
                   R"({"type": "water", "position": [0.5, 0.3, 0.5], "size": [1, 0.6, 1]})"));
        run.advance(5);
        QVERIFY(run.water().asleep);
        VERIFY_NEAR(run.measure()[0]->columnAt({0.1f, 0, 0.5f}).level, 0.6, 0.1 * 0.05);
    }

    // The lowest third of the water is in less than a cell's width. Its section is h² tan 10°.
    void aTapFillsAGrooveOfThinWallsToItsLevel()
    {
        SceneRun run(groove(
            {0.5f, 0.2f, 0.5f}, 0.002, 10,
            R"({"type": "inflow", "position": [0.5, 0.65, 0.5], "size": [0.05, 0.05, 0.4], "velocity": [0, -0.5, 0], "flow": 0.007, "stop": 3})"));
        run.advance(8);
        VERIFY_NEAR(run.measure()[0]->columnAt({0.5f, 0, 0.5f}).level,
                    0.2 + std::sqrt(0.021 / 0.1763), 0.015);
    }

    void aFloodStaysInItsVessel()
    {
        for (const double wall : {0.002, 0.02, 0.06}) {
            SceneRun run(groove(
                {0.5f, 0.2f, 0.5f}, wall, 10,
                R"({"type": "water", "position": [0.5, 0.45, 0.5], "size": [0.02, 0.2, 0.9], "floods": true})"));
            QVERIFY(run.water().particles > 1000);
            QCOMPARE(shareOfParticles(run,
                                      [](Vec3 at, Vec3) {
                                          return std::abs(at.x - 0.5f) > 0.1764f * (at.y - 0.2f);
                                      }),
                     0.0);
        }
    }

    void theLevelHoldsRightUpToAWall()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip"}], "objects": [
            {"type": "water", "position": [0.25, 0.2, 0.5], "size": [0.5, 0.4, 1]},
            {"type": "wall", "position": [0.55, 0.4, 0.5], "size": [0.1, 0.8, 1]}])"));
        run.advance(1);
        VERIFY_NEAR(run.measure()[0]->columnAt({0.495f, 0, 0.5f}).level, 0.4, 0.002);
    }

    void aThinCupThatIsSetDownStaysDry_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<double>("floor");
        for (const char* solver : {"flip", "mpm"})
            for (const double floor : {0.0, 0.1, 0.11})
                QTest::addRow("%s %g", solver, floor) << solver << floor;
    }

    void aThinCupThatIsSetDownStaysDry()
    {
        QFETCH(QString, solver);
        QFETCH(double, floor);
        SceneRun run(sceneOf(
            QString(
                R"("domains": [{"solver": "%1", "size": [1, 1, 0.4], "cell": 0.025}], "objects": [
            {"type": "water", "position": [0.5, 0.125, 0.2], "size": [1, 0.25, 0.4]},
            {"type": "wall", "position": [0.5, %2, 0.2], "size": [0.8, 0.2, 1]},
            {"type": "group", "name": "Cup"},
            {"type": "wall", "parent": "Cup", "position": [0, 0.001, 0], "size": [0.3, 0.002, 0.2]},
            {"type": "wall", "parent": "Cup", "position": [-0.149, 0.35, 0], "size": [0.002, 0.7, 0.2]},
            {"type": "wall", "parent": "Cup", "position": [0.149, 0.35, 0], "size": [0.002, 0.7, 0.2]},
            {"type": "wall", "parent": "Cup", "position": [0, 0.35, -0.099], "size": [0.3, 0.7, 0.002]},
            {"type": "wall", "parent": "Cup", "position": [0, 0.35, 0.099], "size": [0.3, 0.7, 0.002]}],
            "tracks": [{"target": "Cup", "property": "position", "keys": [
                {"time": 0, "value": [0.5, 0.28, 0.2]}, {"time": 1, "value": [0.5, %3, 0.2]}]}])")
                .arg(solver)
                .arg(floor - 0.1)
                .arg(floor)
                .toStdString()));
        run.advance(1.3);
        QCOMPARE(shareOfParticles(run,
                                  [](Vec3 at, Vec3) {
                                      return std::abs(at.x - 0.5f) < 0.145f
                                             && std::abs(at.z - 0.2f) < 0.095f;
                                  }),
                 0.0);
    }

    void waterThatIsCrushedComesBack()
    {
        SceneRun run(
            sceneOf(R"("domains": [{"solver": "flip", "size": [0.5, 0.5, 0.3], "viscosity": 0.01}],
            "objects": [{"type": "water", "position": [0.25, 0.1, 0.15], "size": [0.5, 0.2, 0.3]},
                {"type": "wall", "name": "Press", "size": [1, 0.6, 1]}],
            "tracks": [{"target": "Press", "property": "position", "keys": [{"time": 0, "value": [0.25, 0.7, 0.15]},
                {"time": 1, "value": [0.25, 0.4, 0.15]}, {"time": 3, "value": [0.25, 0.9, 0.15]}]}])"));
        const int particles = run.water().particles;
        run.advance(8);
        QCOMPARE(run.water().particles, particles);
        VERIFY_NEAR(run.volume() / 0.03, 1, 0.06);
    }

    void noWaterEntersTheWreckOrTheRocks()
    {
        SceneRun run(sceneFile("resources/samples/wreck.tide"));
        run.advance(6);
        for (const Collider& solid : run.evaluator().inputs(run.frameIndex()).colliders)
            QCOMPARE(shareOfParticles(
                         run, [&](Vec3 at, Vec3) { return solid.end.distance(at) < -1e-3f; }),
                     0.0);
    }
};

QTEST_GUILESS_MAIN(SolidsTest)
#include "solids_test.moc"
