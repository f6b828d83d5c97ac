#include "core/base/exact_math.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

constexpr double gravity = 9.81;

// Half a period of sideways acceleration leaves a standing wave about 17 mm high.
Scene standingWave(const std::vector<std::string>& overrides)
{
    return sceneOf(
        R"("domains": [{"name": "Tank", "solver": "flip", "size": [1, 0.6, 0.1], "cell": 0.025}],
        "objects": [{"type": "water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]},
            {"type": "probe", "name": "half", "measure": "volume", "position": [0.25, 0.3, 0.05], "size": [0.5, 0.6, 0.1]}],
        "tracks": [{"target": "tank", "property": "acceleration", "keys": [
            {"time": 0, "value": [0.2, 0, 0], "ease": "step"}, {"time": 0.6, "value": [0, 0, 0]}]}])",
        overrides);
}

struct Slosh {
    double period, kept; ///< The share of its height that is left after five periods.
};

Slosh sloshOf(const Scene& scene)
{
    SceneRun run(scene);
    const double rest = run.probe("half"), rate = scene.timing().rate;
    run.advance(0.6);
    const std::vector<double> excess = run.record(8, [&] { return run.probe("half") - rest; });
    const double period = periodOf(excess, rate);
    const auto height = [&](int cycle) {
        const auto first = excess.begin() + int(cycle * period * rate);
        const auto range = std::minmax_element(first, first + int(period * rate));
        return *range.second - *range.first;
    };
    return {period, height(5) / height(0)};
}

} // namespace

class LiquidTest : public QObject {
    Q_OBJECT

private slots:
    void blockFallsFreely()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip", "size": [0.6, 2, 0.6]}],
            "objects": [{"type": "water", "position": [0.3, 1.7, 0.3], "size": [0.3, 0.3, 0.3]},
                {"type": "probe", "name": "top", "measure": "level", "position": [0.3, 0, 0.3]},
                {"type": "probe", "name": "v", "measure": "velocity", "position": [0.3, 0.9, 0.3]}])"));
        run.advance(0.4);
        VERIFY_NEAR(run.probe("top"), 1.85 - gravity * 0.4 * 0.4 / 2, 0.005);
        VERIFY_NEAR(run.probe("v.y"), -gravity * 0.4, 0.02);
    }

    void stillWaterHasHydrostaticPressure()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip"}],
            "objects": [{"type": "water", "position": [0.5, 0.215, 0.5], "size": [1, 0.43, 1]},
                {"type": "probe", "name": "floor", "measure": "pressure", "position": [0.5, 0, 0.5]},
                {"type": "probe", "name": "middle", "measure": "pressure", "position": [0.3, 0.21, 0.6]}])"));
        run.advance(0.5);
        VERIFY_NEAR(run.probe("floor") / (1000 * gravity), 0.43, 0.005);
        VERIFY_NEAR(run.probe("middle") / (1000 * gravity), 0.22, 0.005);
    }

    void standingWaveKeepsItsPeriodAndHeight_data()
    {
        QTest::addColumn<int>("rate");
        for (const int rate : {30, 60, 240})
            QTest::addRow("%d frames a second", rate) << rate;
    }

    void standingWaveKeepsItsPeriodAndHeight()
    {
        QFETCH(int, rate);
        const Slosh slosh = sloshOf(standingWave({"scene.rate=" + std::to_string(rate)}));
        qInfo("period %.4f s, kept %.3f", slosh.period, slosh.kept);
        VERIFY_NEAR(slosh.period * std::sqrt(gravity * pi * std::tanh(0.4 * pi)) / (2 * pi), 1,
                    0.02);
        VERIFY_BETWEEN(slosh.kept, 0.8, 1.02);
    }

    void moreViscousWaterStopsSloshingSooner()
    {
        const auto kept = [](const std::string& viscosity) {
            return sloshOf(standingWave({"Tank.viscosity=" + viscosity})).kept;
        };
        const double water = kept("0.000001"), syrup = kept("0.002"), honey = kept("0.007");
        qInfo("kept: water %.3f, syrup %.3f, honey %.3f", water, syrup, honey);
        VERIFY_BELOW(syrup, 0.9 * water);
        VERIFY_BELOW(honey, 0.9 * syrup);
        // Lamb's decay between slip walls is exp(-2 viscosity k² t).
        VERIFY_NEAR(std::log(water / honey) / (2 * 0.007 * pi * pi * 5 * 1.227), 1, 0.25);
    }

    // A belt along the top of a closed channel drags a layer one way, and pressure returns it
    // below.
    void beltDrivesTheViscousProfile()
    {
        SceneRun run(sceneOf(R"("gravity": 0,
            "domains": [{"solver": "flip", "size": [1.2, 0.25, 0.8], "cell": 0.025, "viscosity": 0.05, "walls": "no-slip"}],
            "objects": [{"type": "water", "position": [0.6, 0.1, 0.4], "size": [2, 0.2, 1]},
                {"type": "wall", "position": [0.6, 0.3, 0.4], "size": [2, 0.2, 1], "surface_velocity": [0.2, 0, 0]},
                {"type": "probe", "name": "low", "measure": "velocity", "position": [0.6, 0.0625, 0.4]},
                {"type": "probe", "name": "high", "measure": "velocity", "position": [0.6, 0.1625, 0.4]}])"));
        run.advance(1);
        const auto expected = [](double share) { return 0.2 * share * (3 * share - 2); };
        VERIFY_NEAR(run.probe("low.x"), expected(0.3125), 0.01);
        VERIFY_NEAR(run.probe("high.x"), expected(0.8125), 0.01);
    }

    void honeyClingsOnlyToNoSlipWalls()
    {
        const auto front = [](const std::string& walls) {
            SceneRun run(sceneOf(
                R"("domains": [{"solver": "flip", "size": [2, 0.4, 0.3], "cell": 0.025, "viscosity": 0.02, "walls": ")"
                + walls + R"("}],
                "objects": [{"type": "water", "position": [0.1, 0.1, 0.15], "size": [0.2, 0.2, 0.3]},
                    {"type": "probe", "name": "front", "measure": "front", "position": [1, 0.2, 0.15], "size": [2, 0.4, 0.3]}])"));
            run.advance(0.7);
            return run.probe("front");
        };
        VERIFY_ABOVE(front("slip"), 0.7);
        VERIFY_BETWEEN(front("no-slip"), 0.3, 0.5);
    }

    void damBreakKeepsItsVolume()
    {
        SceneRun run(sceneFile("tests/scenes/dam-break.tide", {"Tank.cell=0.05"}));
        run.advance(10);
        VERIFY_NEAR(run.volume() / 0.24, 1, 0.02);
    }

    void inflowAddsItsFlowAndAnOpeningDrains()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip", "size": [0.6, 1, 0.6]}],
            "objects": [{"type": "inflow", "position": [0.3, 0.7, 0.3], "size": [0.15, 0.1, 0.15], "velocity": [0, -1, 0], "flow": 0.02, "stop": 3},
                {"type": "opening", "position": [0.3, 0, 0.3], "size": [0.3, 0.01, 0.3], "start": 6},
                {"type": "probe", "name": "jet", "measure": "velocity", "position": [0.3, 0.7, 0.3]}])"));
        run.advance(1);
        VERIFY_NEAR(run.probe("jet.y"), -1, 0.1);
        run.advance(5);
        VERIFY_NEAR(run.water().added, 0.06, 1e-4);
        VERIFY_NEAR(run.volume(), 0.06, 0.002);
        run.advance(3);
        VERIFY_ABOVE(run.water().removed, 0.05);
        VERIFY_NEAR(run.volume() + run.water().removed, 0.06, 0.001);
    }

    void forceActsOnlyInsideItsRegion()
    {
        // Lifting the left half with g/4 makes it stand 4/3 as deep as the right.
        SceneRun run(
            sceneOf(R"("domains": [{"solver": "flip", "size": [1, 0.8, 0.2], "viscosity": 0.01}],
            "objects": [{"type": "water", "position": [0.5, 0.2, 0.1], "size": [1, 0.4, 0.2]},
                {"type": "wall", "position": [0.5, 0.5, 0.1], "size": [0.1, 0.9, 1]},
                {"type": "force", "position": [0, 0.5, 0.1], "size": [1, 2, 1], "acceleration": [0, 2.4525, 0]},
                {"type": "probe", "name": "left", "position": [0.2, 0, 0.1]},
                {"type": "probe", "name": "right", "position": [0.8, 0, 0.1]}])"));
        run.advance(10);
        VERIFY_NEAR(run.probe("left") / run.probe("right"), 4.0 / 3, 0.04);
    }

    void settledWaterSleepsUntilSomethingActs()
    {
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip"}],
            "objects": [{"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]}],
            "tracks": [{"target": "tank", "property": "rotation", "keys": [{"time": 3, "value": [0, 0, 0]}, {"time": 4, "value": [0, 0, 20]}]}])"));
        run.advance(2);
        QVERIFY(run.water().asleep);
        const FramePtr before = run.writeFrame();
        run.advance(0.5);
        QCOMPARE(run.writeFrame()->domains.front().layers, before->domains.front().layers);
        run.advance(1.2);
        QVERIFY(!run.water().asleep);
        VERIFY_ABOVE(run.water().maxSpeed, 0.3);
    }

    void extremesStayFinite_data()
    {
        QTest::addColumn<QString>("objects");
        const QString water
            = R"({"type": "water", "position": [0.2, 0.1, 0.2], "size": [1, 0.2, 1]})";
        const QString full = R"({"type": "water", "position": [0.2, 0.2, 0.2], "size": [1, 1, 1]})";
        QTest::newRow("empty") << "";
        QTest::newRow("full, with a tap")
            << full
                   + R"(, {"type": "inflow", "position": [0.2, 0.2, 0.2], "flow": 5, "velocity": [3, 0, 0]})";
        QTest::newRow("endless tap")
            << R"({"type": "inflow", "position": [0.2, 0.2, 0.2], "flow": 1000})";
        QTest::newRow("huge force")
            << water
                   + R"(, {"type": "force", "position": [0.1, 0.1, 0.1], "acceleration": [1e6, 1e6, 0], "stop": 0.1})";
        QTest::newRow("all rock") << water
                                         + R"(, {"type": "wall", "size": [3, 3, 3], "start": 0.2})";
    }

    void extremesStayFinite()
    {
        QFETCH(QString, objects);
        SceneRun run(
            sceneOf(R"("domains": [{"solver": "flip", "size": [0.4, 0.4, 0.4]}], "objects": [)"
                    + objects.toStdString() + "]"));
        run.advance(1);
        VERIFY_BETWEEN(run.water().maxSpeed, 0, 2000);
        VERIFY_BETWEEN(run.volume(), 0, 0.0641);
        VERIFY_BELOW(run.water().particles, 8 * 8 * 8 * 8);
    }
};

QTEST_GUILESS_MAIN(LiquidTest)
#include "liquid_test.moc"
