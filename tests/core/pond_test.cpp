#include "core/base/exact_math.h"
#include "core/solvers/pond/pond_simulation.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

constexpr double gravity = 9.81;

// 40 m square, in cells of 0.25 m.
Scene parkWith(const std::string& objects, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Park", "solver": "pond", "size": [40, 20, 40], "cell": 0.25}], "objects": [)"
            + objects + "]",
        overrides);
}

const std::string lawn
    = R"({"type": "terrain", "name": "Lawn", "position": [20, 3, 20], "size": [40, 6, 40]}, )";
const std::string lake
    = R"({"type": "water", "name": "Lake", "position": [20, 0.5, 20], "size": [40, 1, 40]}, )";

std::string probeAt(const std::string& name, const std::string& measure, double x, double z)
{
    return QString(R"({"type": "probe", "name": "%1", "measure": "%2", "position": [%3, 0, %4]})")
        .arg(name.c_str(), measure.c_str())
        .arg(x)
        .arg(z)
        .toStdString();
}

// The mean error of the depth, as a share of the mean depth.
template <class Depth>
double errorOf(const WaterFields& fields, Depth expected)
{
    double error = 0, total = 0;
    forEachIn({}, fields.box.cells, [&](Int3 cell) {
        const double exact = expected(fields.box.toMetres(cell.toVec3() + Vec3::all(0.5f)));
        error += std::abs(fields.fill[fields.box.cells.offsetOf(cell)] * fields.box.thickness
                          - exact);
        total += exact;
    });
    return error / total;
}

std::span<const SprayDrop> sprayOf(const FramePtr& frame)
{
    return tw::sprayOf(frame->domains[0]);
}

} // namespace

class PondTest : public QObject {
    Q_OBJECT

private slots:
    void volumeHoldsThroughBlastsCratersAndSoaking()
    {
        SceneRun run(parkWith(lawn + R"({"type": "pond", "position": [20, 6, 20], "radius": 14},
            {"type": "blast", "position": [20, 6, 20], "strength": 3, "start": 0.5},
            {"type": "blast", "position": [31, 6, 20], "radius": 5, "crater_depth": 4, "start": 2},
            {"type": "blast", "position": [16, 5, 22], "crater_depth": 1, "start": 2.2},
            {"type": "probe", "name": "all", "measure": "volume", "position": [20, 30, 20], "size": [41, 62, 41]})",
                              {"Park.soak=0.01"}));
        const double start = run.volume();
        double aloft = 0;
        for (int frame = 0; frame < 900; ++frame) {
            run.step();
            const FieldsPtr measured = run.measure().front();
            const WaterFields& fields = *measured;
            VERIFY_NEAR((fields.volume() + run.water().removed) / start, 1, 1e-5);
            VERIFY_ABOVE(*std::min_element(fields.fill.begin(), fields.fill.end()), 0);
            aloft = std::max(aloft, double(dynamic_cast<const HeightFields&>(fields).drops.size()));
            if (frame % 60 == 0)
                VERIFY_NEAR(run.probe("all") / fields.volume(), 1, 1e-5);
        }
        VERIFY_ABOVE(aloft, 500);
        VERIFY_ABOVE(run.water().removed / start, 1e-3);
    }

    void aLakeOnRoughGroundStaysAtRest()
    {
        SceneRun run(parkWith(
            lawn + lake + R"({"type": "boulder", "position": [20, 3, 20], "size": [6, 6, 5]})",
            {"Lawn.hills=1", "Lawn.hill_width=1.5", "Lake.size=[40,5.4,40]", "Park.sleep=false",
             "Park.friction=0"}));
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        VERIFY_BETWEEN(double(std::count(fields.fill.begin(), fields.fill.end(), 0.0f))
                           / double(fields.fill.size()),
                       0.2, 0.8);
        const std::vector<double> speeds = run.record(30, [&] { return run.water().maxSpeed; });
        qInfo("Fastest %.2g m/s", *std::max_element(speeds.begin(), speeds.end()));
        VERIFY_BELOW(*std::max_element(speeds.begin(), speeds.end()), 1e-4);
    }

    // His answer is for long waves alone. Dispersion rounds the head of the rarefaction.
    void aDamBreaksAsRitterSays_data()
    {
        QTest::addColumn<bool>("disperses");
        QTest::newRow("by default") << true;
        QTest::newRow("without dispersion") << false;
    }

    void aDamBreaksAsRitterSays()
    {
        QFETCH(bool, disperses);
        SceneRun run(parkWith(
            lake
                + R"({"type": "wall", "position": [20.25, 2, 20], "size": [0.5, 4, 50], "stop": 1})",
            {"Park.size=[40,20,2]", "Park.cell=0.1", "Park.friction=0",
             disperses ? "Park.dispersion=true" : "Park.dispersion=false",
             "Lake.position=[10,0.5,20]", "Lake.size=[20,1,40]"}));
        run.advance(3.5);
        const double error = errorOf(*run.measure().front(), [](Vec3 at) {
            const double c = std::sqrt(gravity), s = std::clamp((at.x - 20) / 2.5, -c, 2 * c);
            return (2 * c - s) * (2 * c - s) / (9 * gravity);
        });
        qInfo("Mean error %.2f%%", 100 * error);
        VERIFY_BELOW(error, disperses ? 0.006 : 0.002);
    }

    // No object has this shape, so the solver is given the primitives themselves.
    void aTiltedSurfaceCirclesInThackersBowl()
    {
        const double omega = std::sqrt(2 * gravity * 0.1), period = 2 * pi / omega;
        const Bounds all{{-2, -1, -2}, {2, 2, 2}};
        const auto bed = [](Vec3 at) { return 0.1f * (at.x * at.x + at.z * at.z - 1); };
        const auto surface = [](Vec3 at) { return 0.05f * (2 * at.x - 0.5f); };
        StepInputs inputs;
        inputs.earthworks = {{all, 1, [&](Vec3 at, float) { return bed(at); }}};
        inputs.fills
            = {{{Shape([&](Vec3 at) { return 0.99f * (at.y - surface(at)); }, all, 1, 2), {}},
                {0, 0, float(0.5 * omega)}}};
        SubstepDriver pond(std::make_unique<pond::PondSimulation>(
            pond::Settings{{all.low, {200, 1, 200}, 0.02f, 1, 3}}));
        StageTimes times;
        pond.step(inputs, times);
        inputs.fills.clear();
        inputs.dt = float(period / 200);
        inputs.acceleration.atOrigin = {0, -9.81f, 0};
        const auto error = [&] {
            return errorOf(*pond.measure(inputs, all),
                           [&](Vec3 at) { return std::max(surface(at) - bed(at), 0.0f); });
        };
        for (int frame = 1; frame <= 200; ++frame) {
            pond.step(inputs, times);
            if (frame == 100)
                VERIFY_ABOVE(error(), 1);
        }
        qInfo("Mean error %.2f%%", 100 * error());
        VERIFY_BELOW(error(), 0.005);
    }

    void aSlopeCarriesManningsFlow()
    {
        SceneRun run(parkWith(
            R"({"type": "terrain", "position": [20, 0, 1], "size": [60, 2, 9], "rotation": [0, 0, -0.5729]},
            {"type": "inflow", "position": [0.5, 1, 1], "size": [1, 1, 2], "flow": 0.4, "velocity": [1, 0, 0]},
            {"type": "opening", "position": [39.75, 0.5, 1], "size": [0.5, 1, 2]}, )"
                + probeAt("h", "depth", 20, 1),
            {"Park.size=[40,20,2]", "Park.friction=0.04"}));
        run.advance(150);
        VERIFY_NEAR(run.probe("h") / std::pow(0.2 * 0.04 / std::sqrt(0.01), 0.6), 1, 0.02);
        VERIFY_NEAR(run.water().added, 60, 0.01);
        VERIFY_NEAR(run.water().added - run.water().removed, run.volume(), 0.001);
    }

    void tankMotionAndForcesTiltTheSurface_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("tank") << "tank.acceleration=[-0.3,0,0]";
        QTest::newRow("force") << "Push.acceleration=[0.3,0,0]";
        QTest::newRow("light") << "Light.strength=0.3";
    }

    void tankMotionAndForcesTiltTheSurface()
    {
        QFETCH(QString, cause);
        SceneRun run(parkWith(lake + R"({"type": "force", "name": "Push", "size": [99, 9, 99]},
            {"type": "attractor", "name": "Light", "position": [9000, 0, 1], "strength": 0}, )"
                                  + probeAt("near", "level", 1, 1) + ", "
                                  + probeAt("far", "level", 9, 1),
                              {"Park.size=[10,20,2]", cause.toStdString()}));
        run.advance(30);
        VERIFY_NEAR(run.average(63.9, [&] { return run.probe("far") - run.probe("near"); }) / 8,
                    0.3 / gravity, 0.001);
    }

    void paintedWallsHoldAndBridgesDoNot()
    {
        const auto beyond = [](const std::string& wall) {
            SceneRun run(parkWith(lake + wall + ", " + probeAt("h", "depth", 30, 10),
                                  {"Lake.position=[4,0.5,20]", "Lake.size=[8,1,40]"}));
            run.advance(10);
            return run.probe("h");
        };
        QCOMPARE(
            beyond(
                R"({"type": "wall", "position": [15, 1.5, 20], "size": [0.01, 3, 60], "rotation": [0, 20, 0]})"),
            0.0);
        QCOMPARE(
            beyond(
                R"({"type": "wall", "shape": "painted", "strokes": [{"radius": 2, "points": [[12, 0, -2], [20, 0, 20], [14, 0, 42]]}]})"),
            0.0);
        VERIFY_ABOVE(beyond(R"({"type": "wall", "position": [15, 1, 20], "size": [2, 1, 60]})"),
                     0.05);
    }

    void waterDropsWithTheGroundAndSleepsAgain()
    {
        SceneRun run(parkWith(
            lawn + lake
                + R"({"type": "earthwork", "mode": "lower", "height": 2, "position": [5, 6, 5], "size": [6, 6, 6], "start": 3}, )"
                + probeAt("h", "depth", 5, 5) + ", " + probeAt("y", "level", 5, 5),
            {"Park.size=[10,20,10]", "Lake.position=[20,6,20]", "Park.viscosity=0.3"}));
        run.advance(2.9);
        QVERIFY(run.water().asleep);
        QVERIFY(run.writeFrame()->domains[0].layers
                == (run.step(), run.writeFrame()->domains[0].layers));
        const double volume = run.volume();
        run.advance(0.1);
        VERIFY_NEAR(run.probe("h"), 0.5, 0.03);
        VERIFY_NEAR(run.probe("y"), 4.5, 0.25);
        run.advance(200);
        VERIFY_NEAR(run.volume() / volume, 1, 1e-5);
        VERIFY_BETWEEN(run.probe("y"), 6.2, 6.4);
        QVERIFY(run.water().asleep);
    }

    void aWaveWakesSleepingWaterUnchanged()
    {
        const auto levels = [](const std::string& sleep) {
            SceneRun run(parkWith(lake + R"({"type": "blast", "position": [4, 1, 4], "start": 2}, )"
                                      + probeAt("y", "level", 30, 30),
                                  {"Park.sleep=" + sleep}));
            return run.record(16, [&] { return run.probe("y"); });
        };
        const std::vector<double> slept = levels("true"), awake = levels("false");
        VERIFY_ABOVE(*std::max_element(awake.begin(), awake.end()), 1.02);
        for (size_t i = 0; i < slept.size(); ++i)
            VERIFY_NEAR(slept[i], awake[i], 1e-3);
    }

    void aFloodFillsOneHollow()
    {
        const std::string hollow
            = R"({"type": "earthwork", "mode": "lower", "height": 2, "size": [9, 9, 9], "position": )";
        SceneRun run(parkWith(lawn + hollow + "[10, 6, 20]}, " + hollow + R"([30, 6, 20]},
            {"type": "water", "position": [10, 5.4, 20], "floods": true}, )"
                              + probeAt("a", "level", 11, 21) + ", "
                              + probeAt("b", "depth", 30, 20)));
        run.advance(2);
        VERIFY_NEAR(run.probe("a"), 5.5, 1e-4);
        QCOMPARE(run.probe("b"), 0.0);
    }

    // A regression test: the constants of a blast were tuned to this rise.
    void aBlastSendsARingAcrossThePondAndBack()
    {
        SceneRun run(sceneFile("tests/scenes/pond-blast.tide"));
        const auto rise = [&](double seconds) {
            const std::vector<double> levels
                = run.record(seconds, [&] { return run.probe("six metres out") - 4.9; });
            return *std::max_element(levels.begin(), levels.end());
        };
        VERIFY_BELOW(rise(1), 1e-5);
        const double first = rise(2.5);
        qInfo("It rises by %.3f m", first);
        VERIFY_NEAR(first, 0.17, 0.02);
        rise(0.5);
        VERIFY_BELOW(rise(1), 0.02);
        VERIFY_ABOVE(rise(3), 0.04);
    }

    // A regression test of tuned constants.
    void aBlastThrowsCoarseDropsAndWhitewater()
    {
        SceneRun run(sceneFile("tests/scenes/pond-blast.tide"));
        run.advance(1);
        int puffs = 0;
        float fastestPuff = 0, fastestDrop = 0;
        const FramePtr frame = run.writeFrame();
        for (const SprayDrop& drop : sprayOf(frame)) {
            puffs += drop.life > 0;
            float& fastest = drop.life > 0 ? fastestPuff : fastestDrop;
            fastest = std::max(fastest, drop.velocity.y);
            if (drop.life == 0)
                VERIFY_BETWEEN(drop.width, 0.1199, 0.35);
        }
        VERIFY_BETWEEN(puffs, 2 * 8, 2 * 36);
        VERIFY_NEAR(fastestPuff * fastestPuff / (fastestDrop * fastestDrop), 0.8, 0.03);
        QCOMPARE(frame->domains[0].sounds.events.front().kind, SoundEvent::Kind::Boom);
        run.advance(3.5);
        QVERIFY(sprayOf(run.writeFrame()).empty());
    }

    void thePoolHoldsAndDrainsIntoACrater()
    {
        SceneRun run(parkWith(lawn + R"({"type": "pool", "position": [18, 6, 14]},
            {"type": "blast", "position": [26, 6, 28], "radius": 11, "strength": 0, "crater_depth": 5.5, "start": 60}, )"
                                  + probeAt("shallow", "depth", 7.5, 14) + ", "
                                  + probeAt("deep", "depth", 28.5, 14),
                              {"Park.sleep=false"}));
        const double volume = run.volume();
        VERIFY_NEAR(volume, 22.8 * 12.6 * 1.85, 12);
        run.advance(60);
        VERIFY_NEAR(run.probe("shallow"), 1, 1e-3);
        VERIFY_NEAR(run.probe("deep"), 2.7, 1e-3);
        run.advance(60);
        VERIFY_BELOW(run.probe("shallow"), 0.02);
        VERIFY_BELOW(run.probe("deep"), 1);
        VERIFY_NEAR(run.volume() / volume, 1, 1e-5);
    }

    // Its height and volume are known answers. Its reach and the drying are regression tests.
    void aHydrantSpoutsTapersAndItsGroundDries()
    {
        SceneRun run(parkWith(R"({"type": "hydrant", "position": [20, 0, 20], "start": 1},
            {"type": "probe", "name": "ring", "measure": "damp", "position": [25.5, 0, 20]}, )"
                              + probeAt("beyond", "damp", 28, 20)));
        const auto height = [&] {
            float top = 0;
            for (const FramePtr frame = run.writeFrame(); const SprayDrop& drop : sprayOf(frame))
                top = std::max(top, drop.position.y);
            return top;
        };
        run.advance(1);
        QCOMPARE(height(), 0.0f);
        for (const double seconds : {3, 17}) {
            run.advance(seconds);
            VERIFY_NEAR(height(), 5, 0.15);
        }
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        float reach = 0;
        forEachIn({}, fields.box.cells, [&](Int3 cell) {
            if (fields.scalars.at("damp")[fields.box.cells.offsetOf(cell)] > 0.4f)
                reach = std::max(reach, length(float(cell.x) - 79.5f, float(cell.z) - 79.5f) / 4);
        });
        VERIFY_NEAR(reach, 7, 0.4);
        run.advance(6);
        VERIFY_NEAR(height(), 2.75, 0.3);
        run.advance(7);
        QCOMPARE(height(), 0.0f);
        VERIFY_NEAR(run.water().added, 0.012 * 26, 0.001);
        const double wet = run.probe("ring");
        VERIFY_ABOVE(wet, 0.5);
        QCOMPARE(run.probe("beyond"), 0.0);
        run.advance(60);
        VERIFY_NEAR(run.probe("ring") / wet, 0.5, 0.01);
    }

    void aTowerDropsItsWholeVolume()
    {
        SceneRun run(
            parkWith(R"({"type": "tower", "position": [20, 0, 20], "volume": 80, "start": 1}, )"
                     + probeAt("h", "depth", 32, 20)));
        run.advance(1);
        QCOMPARE(run.volume(), 0.0);
        run.advance(8);
        VERIFY_NEAR(run.volume(), 80, 0.01);
        VERIFY_ABOVE(run.probe("h"), 0.02);
    }

    void aBlastBreachesADamUnlessItIsUnbreakable()
    {
        for (const bool breakable : {true, false}) {
            SceneRun run(parkWith(
                lake
                    + R"({"type": "dam", "name": "Dam", "position": [20, 2, 20], "size": [42, 4, 1.5]},
                {"type": "blast", "position": [20, 1, 19], "strength": 0.01, "radius": 2, "start": 2}, )"
                    + probeAt("h", "depth", 20, 26),
                {"Lake.position=[20,0.5,10]", "Lake.size=[40,1,20]",
                 breakable ? "Dam.breakable=true" : "Dam.breakable=false"}));
            run.advance(2);
            QCOMPARE(run.probe("h"), 0.0);
            run.advance(5);
            QCOMPARE(run.probe("h") > 0.05, breakable);
        }
    }

    void eachPondHasItsOwnGrid()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "pond", "size": [40, 9, 40], "cell": 0.5}, {"solver": "pond", "origin": [100, 2, 0], "size": [40, 9, 30], "cell": 0.2}],
            "objects": [{"type": "terrain", "position": [70, 3, 20], "size": [140, 6, 40]}, {"type": "pond", "position": [20, 6, 20]},
            {"type": "pool", "position": [120, 6, 15]}, {"type": "blast", "position": [20, 6, 20], "start": 1}])"));
        run.advance(2);
        VERIFY_ABOVE(run.statistics()[0].maxSpeed, 0.1);
        QVERIFY(run.statistics()[1].asleep);
        VERIFY_NEAR(run.measure()[1]->volume(), 531, 10);
    }
};

QTEST_GUILESS_MAIN(PondTest)
#include "pond_test.moc"
