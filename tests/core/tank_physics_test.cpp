#include "core/base/exact_math.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

constexpr double gravity = 9.81;

// Water 0.4 m deep in a tank 1 m long. Probes read the depth at x = 0.15 and 0.85.
Scene slopeTank(const std::string& more, const std::vector<std::string>& overrides = {})
{
    return sceneOf(R"("domains": [{"name": "Tank", "solver": "flip", "size": [1, 1, 0.3]}],
        "objects": [{"type": "water", "name": "Water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]},
            {"type": "probe", "name": "left", "position": [0.15, 0, 0.15]},
            {"type": "probe", "name": "right", "position": [0.85, 0, 0.15]}])"
                       + more,
                   overrides);
}

double slopeOf(SceneRun& run)
{
    return (run.probe("right") - run.probe("left")) / 0.7;
}

std::string tankTrack(const std::string& property, const std::string& keys)
{
    return R"(, "tracks": [{"target": "tank", "property": ")" + property + R"(", "keys": [)" + keys
           + "]}]";
}

// One particle in a weightless tank 4 m across.
Scene freeDrop(const std::string& tracks)
{
    return sceneOf(R"("gravity": 0, "domains": [{"solver": "flip", "size": [4, 4, 4], "cell": 0.1}],
        "objects": [{"type": "water", "position": [2.825, 2.325, 1.625], "size": [0.05, 0.05, 0.05]}])"
                   + tracks);
}

Vec3 worldPositionOfDrop(SceneRun& run)
{
    const FramePtr frame = run.writeFrame();
    const PointLayer layer(frame->domains.front());
    return frame->tank.toParent(layer.position(layer.points.front()));
}

} // namespace

class TankPhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void surfaceTiltsAgainstAcceleration_data()
    {
        QTest::addColumn<double>("acceleration");
        QTest::newRow("gentle, to the left") << -1.0;
        QTest::newRow("moderate") << 2.0;
        QTest::newRow("hard") << 5.0;
    }

    void surfaceTiltsAgainstAcceleration()
    {
        QFETCH(double, acceleration);
        SceneRun run(slopeTank(tankTrack(
            "acceleration", R"({"time": 0, "value": [0, 0, 0]}, {"time": 3, "value": [)"
                                + QByteArray::number(acceleration).toStdString() + ", 0, 0]}")));
        run.advance(6);
        VERIFY_NEAR(run.average(4, [&] { return slopeOf(run); }), -acceleration / gravity, 0.015);
    }

    void tankOnItsSideHasItsWaterOnTheNewFloor()
    {
        SceneRun run(slopeTank(tankTrack(
            "rotation", R"({"time": 0, "value": [0, 0, 0]}, {"time": 4, "value": [0, 0, 90]})")));
        run.advance(12);

        // Turning anticlockwise about z puts the x = 0 side at the bottom.
        const FramePtr frame = run.writeFrame();
        const PointLayer layer(frame->domains.front());
        Vec3 middle;
        float highest = 0;
        for (const PointLayer::Point& point : layer.points) {
            middle += layer.position(point) / float(layer.points.size());
            highest = std::max(highest, layer.position(point).x);
        }
        VERIFY_NEAR(middle.x, 0.2, 0.01);
        VERIFY_NEAR(middle.y, 0.5, 0.03);
        VERIFY_BELOW(highest, 0.45);
    }

    void spinningTankFormsAParabola()
    {
        const double spin = 240 * radiansPerDegree;
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "flip", "viscosity": 0.005, "walls": "no-slip"}],
            "objects": [{"type": "water", "position": [0.5, 0.15, 0.5], "size": [1, 0.3, 1]},
                {"type": "probe", "name": "0", "position": [0.5, 0, 0.5]},
                {"type": "probe", "name": "1", "position": [0.75, 0, 0.5]},
                {"type": "probe", "name": "2", "position": [0.5, 0, 0.05]},
                {"type": "probe", "name": "3", "position": [0.1, 0, 0.9]}])"
            + tankTrack(
                "rotation",
                R"({"time": 0, "value": [0, 0, 0], "ease": "linear"}, {"time": 30, "value": [0, 7200, 0]})")));
        run.advance(14);

        // Over a unit square the mean of r² is 1/6, and the mean depth stays 0.3 m.
        const double radiusSquared[] = {0, 0.0625, 0.2025, 0.32};
        for (int i = 0; i < 4; ++i)
            VERIFY_NEAR(run.probe(std::to_string(i)),
                        0.3 + spin * spin * (radiusSquared[i] - 1.0 / 6) / (2 * gravity), 0.015);
    }

    // Nothing touches the drop, so it must stay where it is in the world however the tank moves
    // round it. That takes the Euler, centrifugal and Coriolis forces, each with its right sign.
    void freeDropIgnoresTheTanksMotion_data()
    {
        QTest::addColumn<QString>("property");
        QTest::addColumn<QString>("keys");
        QTest::newRow("slide")
            << "position"
            << R"({"time": 0.1, "value": [0, 0, 0]}, {"time": 1.5, "value": [0.8, -0.5, 0.4]})";
        QTest::newRow("jerk")
            << "position"
            << R"({"time": 0.1, "value": [0, 0, 0], "ease": "linear"}, {"time": 1.5, "value": [0.8, 0, 0]})";
        QTest::newRow("spin")
            << "rotation"
            << R"({"time": 0.1, "value": [0, 0, 0]}, {"time": 2, "value": [0, 120, 0]})";
        QTest::newRow("tumble")
            << "rotation"
            << R"({"time": 0.1, "value": [0, 0, 0], "ease": "sine"}, {"time": 2, "value": [70, -50, 60]})";
    }

    void freeDropIgnoresTheTanksMotion()
    {
        QFETCH(QString, property);
        QFETCH(QString, keys);
        SceneRun run(freeDrop(tankTrack(property.toStdString(), keys.toStdString())));
        const Vec3 start = worldPositionOfDrop(run);
        run.advance(2);
        // Within a cell. In the tank it has travelled a metre or two.
        VERIFY_BELOW(length(worldPositionOfDrop(run) - start), 0.1);
    }

    void lightPullsWithAThirdOfGravity()
    {
        // Far off to the right, and not swinging, it pulls like a steady sideways gravity.
        Scene scene = slopeTank("", {"Tank.viscosity=0.02"});
        const Scene light = sceneOf(R"("domains": [{"solver": "flip"}],
            "objects": [{"type": "attractor", "position": [100, 0.4, 0.15], "swing": [0, 0, 0]}])");
        scene.objects.push_back(light.objects.front());
        SceneRun run(scene);
        run.advance(6);
        VERIFY_NEAR(run.average(2.5, [&] { return slopeOf(run); }), 1.0 / 3, 0.015);
    }

    void lightSwingsFromLeftToRightAndBack()
    {
        const Evaluator wreck(sceneFile("resources/samples/wreck.tide"), sharedBakes());
        const auto x = [&](int frame) { return wreck.inputs(frame).pulls.at(0).position.x; };
        VERIFY_BELOW(x(1), 0.1);
        VERIFY_ABOVE(x(75), 0.9);
        VERIFY_NEAR(x(151), x(1), 1e-4);
    }

    void levelHoldsThroughAMinuteOfTheSwingingLight()
    {
        Scene scene = sceneFile("resources/samples/wreck.tide", {"Light.stop=60"});
        for (const double x : {0.1, 0.3, 0.5}) {
            scene = withObject(
                scene, {catalogue().objectType("probe"),
                        {},
                        {{"measure", std::string("level")}, {"position", Triple{x, 0, 0.85}}}});
        }
        SceneRun run(scene);
        const auto meanLevel = [&] { // Of the open water at the front.
            const std::vector<double> levels = run.readProbes();
            return (levels[0] + levels[1] + levels[2]) / 3;
        };
        const double startLevel = meanLevel(), startVolume = run.volume();
        const std::vector<double> speeds
            = run.record(60, [&] { return double(run.water().maxSpeed); });
        VERIFY_ABOVE(*std::max_element(speeds.begin(), speeds.end()), 1);
        run.advance(15);

        const double level = run.average(4, meanLevel) / startLevel;
        qInfo("level %+.2f%%, volume %+.2f%%", 100 * (level - 1),
              100 * (run.volume() / startVolume - 1));
        VERIFY_NEAR(level, 1, 0.03);
        VERIFY_NEAR(run.volume() / startVolume, 1, 0.03);

        // A pocket between the hull and two rocks is smaller than a cell, which holds eight.
        const FramePtr frame = run.writeFrame();
        const PointLayer layer(frame->domains.front());
        constexpr Int3 cells = Int3::all(20);
        std::vector<int> counts(cells.product());
        for (const PointLayer::Point& point : layer.points)
            ++counts[cells.offsetOf(
                Int3::floorWithin(layer.position(point) * 20, {}, cells - Int3::all(1)))];
        VERIFY_BELOW(*std::max_element(counts.begin(), counts.end()), 8 * 8);
    }
};

QTEST_GUILESS_MAIN(TankPhysicsTest)
#include "tank_physics_test.moc"
