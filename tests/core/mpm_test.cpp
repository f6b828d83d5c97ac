#include "core/base/exact_math.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// A unit square of 40 cells a side, with "Water" 0.4 deep and a probe of its depth at each side.
Scene tankWith(const std::string& objects, const std::vector<std::string>& overrides = {},
               const std::string& tracks = {})
{
    return sceneOf(
        R"("domains": [{"name": "Tank", "solver": "mpm", "size": [1, 1, 0.1], "cell": 0.025}], "objects": [
        {"type": "water", "name": "Water", "position": [0.5, 0.2, 0.05], "size": [1, 0.4, 0.1]},
        {"type": "probe", "name": "left", "position": [0.1, 0, 0.05]}, {"type": "probe", "name": "right", "position": [0.9, 0, 0.05]})"
            + (objects.empty() ? "" : ", " + objects) + R"(], "tracks": [)" + tracks + "]",
        overrides);
}

// Of the particles of one liquid.
std::vector<Vec3> placesOf(SceneRun& run, int tint = 0)
{
    const FramePtr frame = run.writeFrame();
    const PointLayer layer(frame->domains[0]);
    std::vector<Vec3> places;
    for (size_t i = 0; i < layer.points.size(); ++i)
        if (layer.tints[i] == float(tint))
            places.push_back(layer.position(layer.points[i]));
    return places;
}

Vec3 middleOf(SceneRun& run, int tint = 0)
{
    const std::vector<Vec3> places = placesOf(run, tint);
    return std::accumulate(places.begin(), places.end(), Vec3{}) / float(places.size());
}

const std::vector<std::string> column{"Water.position=[0.1,0.2,0.05]", "Water.size=[0.2,0.4,0.1]"};

std::vector<std::string> operator+(std::vector<std::string> a, const std::vector<std::string>& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

} // namespace

class MpmTest : public QObject {
    Q_OBJECT

private slots:
    void stillWaterHasItsAreaAndPressureAndFallsAsleep()
    {
        SceneRun run(tankWith(
            R"({"type": "probe", "name": "p", "measure": "pressure", "position": [0.5, 0.1, 0.05]})",
            {"Water.size=[1,0.43,0.1]"}));
        run.advance(1);
        VERIFY_NEAR(run.volume(), 0.0415, 0.0002);
        VERIFY_NEAR(run.probe("p"), 9810 * 0.315, 30);
        run.advance(30);
        QVERIFY(run.water().asleep);
        VERIFY_NEAR(run.probe("left"), 0.415, 0.003);
    }

    void aBlockFallsFreely()
    {
        SceneRun run(tankWith(
            R"({"type": "probe", "name": "v", "measure": "velocity", "position": [0.5, 0.4, 0.05]})",
            {"Water.position=[0.5,0.85,0.05]", "Water.size=[0.2,0.2,0.1]"}));
        run.advance(0.3);
        VERIFY_NEAR(0.85 - middleOf(run).y, 9.81 * 0.3 * 0.3 / 2, 0.002);
        VERIFY_NEAR(run.probe("v.y"), -9.81 * 0.3, 0.02);
    }

    void areaSurvivesAMinuteOfShaking()
    {
        std::string keys = R"({"value": [0, 0, 0]})";
        for (int i = 1; i <= 120; ++i)
            keys += R"(, {"time": )" + std::to_string(i * 0.5) + R"(, "value": [)"
                    + (i % 2 ? "0.2, 0.05" : "0, 0") + ", 0]}";
        SceneRun run(
            tankWith(R"({"type": "boulder", "position": [0.5, 0.1, 0.05]})", {},
                     R"({"target": "tank", "property": "position", "keys": [)" + keys + "]}"));
        const double volume = run.volume(), depth = run.probe("left");
        run.advance(60);
        VERIFY_ABOVE(run.water().maxSpeed, 1);
        run.advance(15);
        const double settled
            = run.average(5, [&] { return (run.probe("left") + run.probe("right")) / 2; });
        qInfo("Area %+.2f%%, depth %+.2f%%", 100 * (run.volume() / volume - 1),
              100 * (settled / depth - 1));
        VERIFY_NEAR(run.volume() / volume, 1, 0.01);
        VERIFY_NEAR(settled / depth, 1, 0.03);
    }

    void sloshingHasItsPeriodAndLasts_data()
    {
        QTest::addColumn<int>("rate");
        for (const int rate : {30, 60, 240})
            QTest::newRow(QByteArray::number(rate)) << rate;
    }

    void sloshingHasItsPeriodAndLasts()
    {
        QFETCH(int, rate);
        SceneRun run(tankWith(
            {}, {"scene.rate=" + std::to_string(rate)},
            R"({"target": "tank", "property": "acceleration", "keys": [{"value": [0.3, 0, 0], "ease": "step"}, {"time": 0.4, "value": [0, 0, 0]}]})"));
        const double period = 2 * pi / std::sqrt(9.81 * pi * std::tanh(pi * 0.4));
        run.advance(0.4);
        const std::vector<double> sway
            = run.record(6 * period, [&] { return middleOf(run).x - 0.5; });
        const auto span = ptrdiff_t(period * rate);
        const double kept = *std::max_element(sway.end() - span, sway.end())
                            / *std::max_element(sway.begin(), sway.begin() + span);
        qInfo("Period %+.2f%%, height kept %.2f", 100 * (periodOf(sway, rate) / period - 1), kept);
        VERIFY_NEAR(periodOf(sway, rate) / period, 1, 0.03);
        VERIFY_BETWEEN(kept, 0.7, 1.02);
    }

    void theSurfaceTiltsAgainstAcceleration()
    {
        SceneRun run(tankWith({}, {"tank.acceleration=[2,0,0]", "Tank.viscosity=0.01"}));
        run.advance(8);
        VERIFY_NEAR(run.average(2.46, [&] { return run.probe("right") - run.probe("left"); }) / 0.8,
                    -2 / 9.81, 0.008);
    }

    void theLightDrawsWaterTowardIt()
    {
        SceneRun run(tankWith(
            R"({"type": "attractor", "position": [100, 0.2, 0.05], "swing": [0, 0, 0], "strength": 2})",
            {"Tank.viscosity=0.01"}));
        run.advance(8);
        VERIFY_NEAR(run.average(2.46, [&] { return run.probe("right") - run.probe("left"); }) / 0.8,
                    2 / 9.81, 0.008);
    }

    void honeySpreadsMoreSlowlyThanWater()
    {
        for (const std::string walls : {"slip", "no-slip"}) {
            const auto spread = [&](const std::string& material) {
                SceneRun run(tankWith(
                    {}, column
                            + std::vector<std::string>{"Water.material=\"" + material + '"',
                                                       "Tank.walls=\"" + walls + '"'}));
                run.advance(0.35);
                return middleOf(run).x - 0.1;
            };
            VERIFY_BETWEEN(spread("honey") / spread("water"), 0.1, walls == "slip" ? 0.9 : 0.6);
        }
    }

    // Huppert, J. Fluid Mech. 121 (1982): the front is at 1.411 (g q^3 t / 3 nu)^(1/5).
    void aViscousCurrentFollowsHuppertsLaw()
    {
        SceneRun run(tankWith(
            R"({"type": "probe", "name": "front", "measure": "front", "position": [0.5, 0.5, 0.05], "size": [1, 1, 1]})",
            {"Water.position=[0.15,0.05,0.05]", "Water.size=[0.3,0.1,0.1]", "Water.viscosity=0.02",
             "Tank.cell=0.00625", R"(Tank.walls="no-slip")"}));
        run.advance(6);
        VERIFY_NEAR(run.probe("front") / (1.411 * std::pow(9.81 * 2.7e-5 * 6 / 0.06, 0.2)), 1,
                    0.08);
    }

    void oilFloatsOnWater()
    {
        SceneRun run(
            tankWith(R"({"type": "water", "position": [0.5, 0.5, 0.05], "size": [1, 0.2, 0.1]},
            {"type": "probe", "name": "p", "measure": "pressure", "position": [0.5, 0, 0.05]})",
                     {R"(Water.material="oil")", "tank.rotation=[0,0,1]"}));
        run.advance(25);
        VERIFY_NEAR(middleOf(run, 0).y, 0.4, 0.015);
        VERIFY_NEAR(middleOf(run, 1).y, 0.1, 0.015);
        VERIFY_NEAR(run.average(3, [&] { return run.probe("p"); }), 9.81 * (800 * 0.4 + 1000 * 0.2),
                    130);
    }

    // A layer that clings to the floor sways at a quarter of a shear wave's length.
    void anElasticLayerSwaysAtItsShearFrequency()
    {
        const auto sway = [](const std::string& elasticity) {
            SceneRun run(tankWith({}, {"Tank.size=[4,0.3,0.1]", "Tank.cell=0.0125",
                                       "scene.gravity=0", "scene.rate=240",
                                       R"(Tank.walls="no-slip")", "Water.position=[2,0.05,0.05]",
                                       "Water.size=[3,0.1,0.1]", "Water.velocity=[0.1,0,0]",
                                       "Water.viscosity=0.002", "Water.elasticity=" + elasticity}));
            return run.record(1.4, [&] { return middleOf(run).x; });
        };
        VERIFY_NEAR(periodOf(sway("1000"), 240), 4 * 0.1 / std::sqrt(1000.0 / 1000), 0.06);
        QCOMPARE(periodOf(sway("0"), 240), 0.0);
    }

    void nothingLeaksThroughAPaintedWall()
    {
        SceneRun run(tankWith(
            R"({"type": "wall", "shape": "painted", "position": [0, 0, 0.05], "strokes": [{"radius": 0.002, "points": [[0.3, -0.1, 0], [0.45, 0.4, 0], [0.8, 0.75, 0], [0.8, 1.1, 0]]}]})",
            column + std::vector<std::string>{"Water.velocity=[12,0,0]"},
            R"({"target": "tank", "property": "rotation", "keys": [{"value": [0, 0, 0]}, {"time": 6, "value": [0, 0, -500]}]})"));
        for (int frame = 0; frame < 480; ++frame) {
            run.step();
            for (const Vec3 at : placesOf(run))
                VERIFY_BELOW(at.x,
                             at.y < 0.4f ? 0.33f + 0.3f * at.y : std::min(at.y + 0.05f, 0.8f));
        }
    }

    void aMovingWallPilesTheWaterUp()
    {
        SceneRun run(tankWith(
            R"({"type": "wall", "name": "Piston", "size": [0.01, 3, 1]})", {"Tank.viscosity=0.003"},
            R"({"target": "Piston", "property": "position", "keys": [{"value": [-0.05, 0, 0]}, {"time": 1.5, "value": [0.4, 0, 0]}]})"));
        run.advance(6);
        for (const Vec3 at : placesOf(run))
            VERIFY_ABOVE(at.x, 0.4);
        VERIFY_NEAR(run.average(2, [&] { return run.probe("right"); }), 0.4 / (0.6 - 0.75 * 0.025),
                    0.015);
    }

    void aSolidThatAppearsDisplacesWater()
    {
        SceneRun run(tankWith(
            R"({"type": "wall", "position": [0.5, 0.125, 0.05], "size": [0.4, 0.25, 1], "start": 0.5})",
            {"Tank.viscosity=0.003"}));
        run.advance(6);
        VERIFY_NEAR(run.average(2, [&] { return (run.probe("left") + run.probe("right")) / 2; }),
                    0.5, 0.01);
    }

    void inflowsAddTheirFlowAndOpeningsDrain()
    {
        SceneRun run(tankWith(
            R"({"type": "inflow", "position": [0.5, 0.8, 0.05], "size": [0.1, 0.05, 0.1], "velocity": [0, -0.5, 0], "flow": 0.005, "stop": 2},
            {"type": "opening", "position": [0.5, 0, 0.05], "size": [0.3, 0.001, 0.1], "start": 4})"));
        run.advance(4);
        VERIFY_NEAR(run.water().added, 0.01, 1e-4);
        VERIFY_NEAR(run.volume(), 0.05, 0.001);
        run.advance(8);
        VERIFY_ABOVE(run.water().removed, 0.046);
    }

    void aFullTankStaysStillAndTakesNoMore()
    {
        SceneRun run(tankWith(R"({"type": "inflow", "position": [0.5, 0.8, 0.05], "flow": 0.05})",
                              {"Tank.viscosity=0.003"}));
        run.advance(20);
        QCOMPARE(run.water().particles, 4 * 40 * 40);
        VERIFY_BELOW(run.water().maxSpeed, 0.1);
    }

    void aHandLiftsWaterAndThrowsIt()
    {
        SceneRun run(tankWith(
            R"({"type": "stir", "name": "Hand", "radius": 0.12, "stop": 1.2})", {},
            R"({"target": "Hand", "property": "position", "keys": [{"value": [0.2, 0.3, 0.05]}, {"time": 0.7, "value": [0.2, 0.8, 0.05]},
                {"time": 1.1, "value": [0.2, 0.8, 0.05], "ease": "linear"}, {"time": 1.2, "value": [0.4, 0.8, 0.05]}]})"));
        const auto aloft = [&](float fromX) {
            const std::vector<Vec3> places = placesOf(run);
            return double(std::count_if(places.begin(), places.end(),
                                        [&](Vec3 at) { return at.y > 0.55f && at.x > fromX; }));
        };
        run.advance(1.1);
        VERIFY_ABOVE(aloft(0), 80);
        run.advance(0.25);
        VERIFY_ABOVE(aloft(0.55f), 60);
    }

    void splashesAreHeardAndStillWaterIsNot()
    {
        const auto heard = [](const Scene& scene) {
            SceneRun run(scene);
            std::set<SoundEvent::Kind> kinds;
            for (int frame = 0; frame < 180; ++frame) {
                run.step();
                const FramePtr made = run.writeFrame();
                for (const SoundEvent& event : made->domains[0].sounds.events)
                    kinds.insert(event.kind);
            }
            return kinds.size();
        };
        QCOMPARE(heard(sceneFile("resources/samples/pour.tide")), size_t(3));
        QCOMPARE(heard(tankWith({})), size_t(0));
    }

    void aMaterialGivesDefaultsThatKeysOverride()
    {
        const Scene scene = tankWith({}, {R"(Water.material="Oil")", "Water.density=900"});
        const Liquid liquid = Evaluator(scene, sharedBakes()).inputs(0).fills.front().liquid;
        QCOMPARE(liquid.density, 900.0f);
        QCOMPARE(liquid.viscosity, 0.0001f);
        // Water's density is no default for oil, so it has to be saved.
        const Scene heavy
            = readScene(writeScene(withValue(scene, "Water", "density", 1000.0)), catalogue());
        QCOMPARE(heavy.find("Water")->get<double>("density"), 1000.0);
        QCOMPARE(withValue(scene, "Water", "material", std::string("honey"))
                     .find("Water")
                     ->get<double>("density"),
                 1400.0);
    }
};

QTEST_GUILESS_MAIN(MpmTest)
#include "mpm_test.moc"

#include <numeric>
