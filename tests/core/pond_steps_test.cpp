// Flow over brinks, weirs and slopes, and flow too slow for single precision, at several cells.
#include "core/base/exact_math.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

constexpr double gravity = 9.81, width = 2;

// Right across the flume.
QString box(const char* type, double left, double right, double bottom, double top,
            const QString& more = {})
{
    return QString(R"({"type": "%1", "position": [%2, %3, 1], "size": [%4, %5, 6] %6})")
        .arg(type)
        .arg((left + right) / 2)
        .arg((bottom + top) / 2)
        .arg(right - left)
        .arg(top - bottom)
        .arg(more);
}

QString probe(const char* name, const char* measure, double x)
{
    return QString(R"({"type": "probe", "name": "%1", "measure": "%2", "position": [%3, 0, 1]})")
        .arg(name, measure)
        .arg(x);
}

// Rain on its first two metres, of so many m²/s for each metre of its width.
QString feed(double discharge)
{
    return box("inflow", 0, 2, 48, 49, QString(R"(, "flow": %1)").arg(discharge * width));
}

Scene flume(double length, double friction, const QStringList& objects)
{
    QFETCH_GLOBAL(double, cell);
    return sceneOf(
        QString(
            R"("rate": 10, "domains": [{"solver": "pond", "size": [%1, 50, 2], "cell": %2, "friction": %3}], "objects": [%4])")
            .arg(length)
            .arg(cell)
            .arg(friction)
            .arg(objects.join(", "))
            .toStdString());
}

} // namespace

class PondStepsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<double>("cell");
        for (const double cell : {0.125, 0.5, 2.0})
            QTest::addRow("cells of %g", cell) << cell;
    }

    // The flow at a brink is critical, so it is that at Ritter's dam: 8/27 √(gh³).
    void aBrinkPassesRittersFlowWhateverItsDrop()
    {
        QFETCH_GLOBAL(double, cell);
        for (const double drop : {0.1, 0.25, 1.0, 10.0}) {
            SceneRun run(
                flume(80, 0,
                      {box("wall", -1, 40, -1, drop), box("water", 0, 40, drop, drop + 0.5),
                       box("probe", 40, 80, 0, 50, R"(, "name": "below", "measure": "volume")")}));
            run.advance(12);
            VERIFY_NEAR(run.probe("below") / (12 * width * 8 / 27 * std::sqrt(gravity * 0.125)), 1,
                        cell < 1 ? 0.02 : 0.05);
        }
    }

    // A broad-crested weir passes √g (2/3 H)^1.5 under a head H.
    void aWeirPassesCriticalFlow()
    {
        for (const auto [height, length, discharge] :
             {std::array{1.0, 4.0, 0.3}, {1.0, 0.1, 0.3}, {0.2, 4.0, 0.5}, {3.0, 0.1, 0.05}}) {
            SceneRun run(
                flume(40, 0,
                      {box("wall", 20, 20 + length, -1, height), box("water", 0, 20, 0, height),
                       feed(discharge), box("opening", 38, 40, -1, 9), probe("h", "depth", 12)}));
            run.advance(200);
            const double depth = run.average(20, [&] { return run.probe("h"); }),
                         speed = discharge / depth;
            const double head = depth - height + speed * speed / (2 * gravity);
            VERIFY_NEAR(discharge / (std::sqrt(gravity) * std::pow(head * 2 / 3, 1.5)), 1, 0.02);
        }
    }

    void aDrownedWeirFollowsBernoulli()
    {
        SceneRun run(flume(40, 0,
                           {box("wall", 20, 24, -1, 1), box("water", 0, 40, 0, 1.5), feed(0.5),
                            box("opening", 36, 40, 1.5, 9), probe("h", "depth", 12),
                            probe("crest", "depth", 22)}));
        run.advance(150);
        const auto head = [&](const char* name) {
            const double depth = run.average(30, [&] { return run.probe(name); });
            return depth + 0.5 * 0.5 / (2 * gravity * depth * depth);
        };
        VERIFY_NEAR(head("crest") / (head("h") - 1), 1, 0.02);
    }

    void aSheetOnASteepSlopeFollowsManningOrFallsFreely()
    {
        for (const auto [slope, discharge] :
             {std::array{0.05, 0.02}, {0.3, 0.02}, {0.3, 0.5}, {1.0, 0.1}}) {
            // Rough enough for a Froude number under 1.5, beyond which a sheet breaks into roll
            // waves.
            const double angle = std::atan(slope), friction = slope < 0.1 ? 0.035 : 0.15;
            const QStringList objects{
                QString(
                    R"({"type": "wall", "position": [%1, %2, 1], "size": [200, 100, 9], "rotation": [0, 0, %3]})")
                    .arg(20 - 50 * std::sin(angle))
                    .arg(20 * slope - 50 * std::cos(angle))
                    .arg(-angle / radiansPerDegree),
                feed(discharge),
                box("opening", 38, 40, -1, 9),
                probe("h", "depth", 27),
                probe("high", "velocity", 9),
                probe("low", "velocity", 27)};
            SceneRun rough(flume(40, friction, objects)), smooth(flume(40, 0, objects));
            rough.advance(110);
            smooth.advance(30);
            VERIFY_NEAR(rough.probe("h") / std::pow(discharge * friction / std::sqrt(slope), 0.6),
                        1, 0.05);
            VERIFY_NEAR(
                smooth.probe("low.x")
                    / std::hypot(smooth.probe("high.x"), std::sqrt(2 * gravity * 18 * slope)),
                1, 0.02);
        }
    }

    void drizzleAndATrickleFillADeepLake()
    {
        for (const double reach : {40.0, 2.0}) {
            SceneRun run(flume(40, 0.025,
                               {box("water", 0, 40, 0, 10),
                                box("inflow", 0, reach, 20, 21, R"(, "flow": 0.0001)")}));
            const double before = run.volume();
            run.advance(200);
            VERIFY_NEAR(run.water().added / 0.02, 1, 0.01);
            VERIFY_NEAR((run.volume() - before) / 0.02, 1, 0.01);
        }
    }

    void aTrickleReachesWaterThatHasFallenAsleep()
    {
        SceneRun run(flume(400, 0.025,
                           {box("water", 0, 400, 0, 2),
                            box("inflow", 0, 2, 20, 21, R"(, "flow": 0.0002, "start": 2)"),
                            probe("far", "depth", 390)}));
        run.advance(1000);
        // It gets there by fits, as each tile wakes. The mean rise over this time is 0.375 mm.
        double far = 0;
        for (int sample = 0; sample < 100; ++sample) {
            run.advance(10);
            far += (run.probe("far") - 2) / 100;
        }
        VERIFY_ABOVE(far / 0.000375, 0.4);
    }

    void rainRunsOffTheGroundThatItFallsOn()
    {
        SceneRun run(flume(40, 0.025,
                           {box("wall", -9, 49, -9, 1.5, R"(, "rotation": [0, 0, -3])"),
                            box("inflow", 0, 40, 20, 21, R"(, "flow": 0.04)"),
                            box("opening", 38, 40, -1, 9)}));
        run.advance(400);
        const double before = run.water().removed;
        run.advance(50);
        VERIFY_NEAR((run.water().removed - before) / (0.04 * 50), 1, 0.01);
    }
};

QTEST_GUILESS_MAIN(PondStepsTest)
#include "pond_steps_test.moc"
