// Surface tension, and liquids other than water in 3D.
#include "core/base/exact_math.h"
#include "core/sim/standard_layers.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

Scene drop(const std::string& solver, const std::vector<std::string>& overrides = {})
{
    return sceneOf("\"gravity\": 0, \"domains\": [{\"name\": \"Tank\", \"size\": [0.04, 0.04, "
                   "0.04], \"cell\": 0.002, \"solver\": \""
                       + solver
                       + "\"}], \"objects\": [ {\"type\": \"water\", \"name\": \"Drop\", "
                         "\"shape\": \"sphere\", \"position\": [0.02, 0.02, 0.02], \"size\": "
                         "[0.024, 0.024, 0.024]}, {\"type\": \"probe\", \"name\": \"p\", "
                         "\"measure\": \"pressure\", \"position\": [0.02, 0.02, 0.02]}]",
                   overrides);
}

// Those of one object, or of all.
std::vector<Vec3> placesOf(SceneRun& run, std::optional<float> tint = {})
{
    const FramePtr frame = run.writeFrame();
    const PointLayer layer(frame->domains[0]);
    std::vector<Vec3> places;
    for (size_t i = 0; i < layer.points.size(); ++i)
        if (!tint || layer.tints[i] == *tint)
            places.push_back(layer.position(layer.points[i]));
    return places;
}

double meanOf(const std::vector<Vec3>& places, FunctionRef<double(Vec3)> measure)
{
    double sum = 0;
    for (const Vec3 place : places)
        sum += measure(place);
    return sum / double(places.size());
}

Scene layers(const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Tank", "solver": "flip", "size": [0.5, 0.5, 0.15], "cell": 0.025}], "objects": [
        {"type": "water", "name": "Low", "position": [0.25, 0.05, 0.075], "size": [0.5, 0.1, 0.15]},
        {"type": "water", "name": "High", "position": [0.25, 0.2, 0.075], "size": [0.5, 0.2, 0.15]},
        {"type": "probe", "name": "p", "measure": "pressure", "position": [0.25, 0.0125, 0.075]}])",
        overrides);
}

} // namespace

class SmallWaterTest : public QObject {
    Q_OBJECT

private slots:
    void aDropHasLaplacesPressure()
    {
        for (const double tension : {0.072, 0.02}) {
            const std::string key = "Tank.surface_tension=" + std::to_string(tension);
            SceneRun ball(drop("flip", {key})), disc(drop("mpm", {key}));
            for (SceneRun* run : {&ball, &disc}) {
                run->advance(1);
                VERIFY_NEAR(run->average(0.3, [&] { return run->probe("p"); }) * 0.012 / tension
                                / (run == &ball ? 2 : 1),
                            1, 0.1);
                VERIFY_BELOW(run->water().maxSpeed, 0.05);
            }
        }
    }

    void aDropRingsWithRayleighsPeriod()
    {
        SceneRun run(drop("flip", {"Drop.size=[0.029,0.024,0.024]", "scene.rate=240"}));
        const double radius = std::cbrt(0.0145 * 0.012 * 0.012);
        const std::vector<double> stretch = run.record(1.2, [&] {
            return meanOf(placesOf(run),
                          [](Vec3 at) { return std::abs(at.x - 0.02) - std::abs(at.y - 0.02); });
        });
        VERIFY_NEAR(periodOf(stretch, 240)
                        / (2 * pi * std::sqrt(1000 * radius * radius * radius / (8 * 0.072))),
                    1, 0.1);
    }

    void aThinPourMakesDropsAndNotDust()
    {
        const auto dustWith = [](const std::string& tension) {
            SceneRun run(sceneOf(
                R"("domains": [{"solver": "flip", "size": [0.03, 0.24, 0.03], "cell": 0.002, "bottom": "open", "surface_tension": )"
                + tension
                + R"(}], "objects": [{"type": "inflow", "shape": "cylinder", "position": [0.015, 0.23, 0.015], "size": [0.004, 0.004, 0.004], "velocity": [0, -0.15, 0], "flow": 0.0000018}])"));
            run.advance(0.3);
            return run.average(0.7, [&] {
                std::vector<Vec3> low = placesOf(run);
                std::erase_if(low, [](Vec3 at) { return at.y > 0.12f; });
                return meanOf(low, [&](Vec3 at) {
                    return std::count_if(low.begin(), low.end(),
                                         [&](Vec3 other) { return length(other - at) < 0.002f; })
                           < 5;
                });
            });
        };
        VERIFY_BELOW(dustWith("0.072"), 0.5 * dustWith("0"));
    }

    void aThreadOfHoneyHoldsTogetherAndLeavesAtItsNozzlesSpeed()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "flip", "size": [0.1, 0.2, 0.1], "cell": 0.005, "bottom": "open"}], "objects": [
            {"type": "inflow", "material": "honey", "shape": "cylinder", "position": [0.05, 0.18, 0.05], "size": [0.02, 0.01, 0.02], "velocity": [0, -0.3, 0], "flow": 0.0001}])"));
        run.advance(0.4);
        const std::vector<Vec3> places = placesOf(run);
        const auto strays = [&](Vec3 at) { // From the thread, which may sway.
            std::vector<Vec3> slice = places;
            std::erase_if(slice, [&](Vec3 other) { return std::abs(other.y - at.y) > 0.005f; });
            return std::hypot(meanOf(slice, [&](Vec3 other) { return other.x - at.x; }),
                              meanOf(slice, [&](Vec3 other) { return other.z - at.z; }))
                   > 0.013;
        };
        VERIFY_BELOW(meanOf(places, strays), 0.002);
        const FramePtr frame = run.writeFrame();
        const PointLayer layer(frame->domains[0]);
        std::vector<Vec3> inNozzle;
        for (const PointLayer::Point& point : layer.points)
            if (layer.position(point).y > 0.1775f)
                inNozzle.push_back(layer.velocity(point));
        VERIFY_NEAR(meanOf(inNozzle, [](Vec3 velocity) { return velocity.y; }), -0.3, 0.06);
    }

    void coarseCellsPayNothingForTension()
    {
        SceneRun usual(layers({"High.velocity=[1,0,0]"})),
            without(layers({"High.velocity=[1,0,0]", "Tank.surface_tension=0"}));
        usual.advance(0.3);
        without.advance(0.3);
        QCOMPARE(usual.hash(), without.hash());
        QVERIFY(!usual.times().seconds().contains("tension"));
    }

    void oilFloats()
    {
        SceneRun run(layers({R"(Low.material="oil")", "High.rotation=[0,0,1]"}));
        run.advance(10);
        VERIFY_NEAR(meanOf(placesOf(run, 0), [](Vec3 at) { return at.y; }), 0.25, 0.015);
    }

    void eachLiquidHasItsWeight()
    {
        SceneRun run(layers({"Low.density=1400", "High.density=700"}));
        run.advance(0.5);
        VERIFY_NEAR(run.average(0.5, [&] { return run.probe("p"); })
                        / (9.81 * (700 * 0.2 + 1400 * 0.0875)),
                    1, 0.04);
    }

    void aLiquidsViscosityIsAsGoodAsTheDomains()
    {
        const auto frontWith = [](const std::string& key) {
            SceneRun run(layers({key, "Low.start=9", "High.position=[0.05,0.1,0.075]",
                                 "High.size=[0.1,0.2,0.15]", R"(Tank.walls="no-slip")"}));
            run.advance(0.3);
            return meanOf(placesOf(run), [](Vec3 at) { return at.x; }) - 0.05;
        };
        const double own = frontWith("High.viscosity=0.02");
        VERIFY_NEAR(own / frontWith("Tank.viscosity=0.02"), 1, 0.05);
        VERIFY_BELOW(own, 0.3 * frontWith("Tank.viscosity=0"));
    }

    void aColourIsOnlyALabel()
    {
        SceneRun plain(layers({"High.velocity=[1,0,0]"})),
            red(layers({"High.velocity=[1,0,0]", "High.color=\"#ff0000\""}));
        plain.advance(0.3);
        red.advance(0.3);
        QCOMPARE(plain.hash(), red.hash());
        QVERIFY(PointLayer(plain.writeFrame()->domains[0]).tints.empty());
        QCOMPARE(placesOf(red, 1).size(), size_t(8 * 20 * 8 * 6));
    }
};

QTEST_GUILESS_MAIN(SmallWaterTest)
#include "small_water_test.moc"
