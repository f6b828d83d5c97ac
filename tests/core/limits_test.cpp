// Scenes at the edge of what makes sense, and past it.
#include "core/runtime/catalogue.h"
#include "core/scene/footprint.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/json_list.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

const std::string oneDomain = R"("domains": [{"name": "Tank", "solver": "flip"}])";
constexpr uint64_t gibibyte = 1 << 30;

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void absurdWaterStaysFinite_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<double>("share"); // Of the tank that is water at the end, or NaN.
        const auto water = [](double depth) {
            return QString(
                       R"("objects": [{"type": "water", "position": [0.25, 0, 0.25], "size": [1, %1, 1]})")
                .arg(2 * depth);
        };
        const std::tuple<const char*, QString, double> cases[] = {
            {"empty", R"("objects": [])", 0},
            {"full", water(0.5) + "]", 1},
            {"buried", water(0.5) + R"(, {"type": "wall", "size": [9, 9, 9]}])", 0},
            {"huge force",
             water(0.2)
                 + R"(, {"type": "force", "size": [0.5, 9, 9], "acceleration": [1e6, 1e6, -1e6], "stop": 0.1}])",
             NAN},
            {"huge gravity", water(0.2) + R"(], "gravity": 1000)", 0.4},
            {"endless inflow",
             R"("objects": [{"type": "inflow", "position": [0.25, 0.25, 0.25], "flow": 1}])", NAN},
            {"crushed", water(0.4) + R"(, {"type": "wall", "name": "Ram", "size": [2, 9, 9]}],
                "tracks": [{"target": "Ram", "property": "position", "keys": [
                    {"time": 0, "value": [-1, 0, 0]}, {"time": 0.5, "value": [-0.4, 0, 0]}]}])",
             NAN}};
        for (const SolverType* solver : catalogue().solvers)
            for (const auto& [name, keys, share] : cases)
                QTest::addRow("%s %s", solver->name.c_str(), name)
                    << solver->name.c_str() << keys << share;
    }

    void absurdWaterStaysFinite()
    {
        QFETCH(QString, solver);
        QFETCH(QString, keys);
        QFETCH(double, share);
        SceneRun run(
            sceneOf(QString(R"("domains": [{"size": [0.5, 0.5, 0.5], "solver": "%1"}], %2)")
                        .arg(solver, keys)
                        .toStdString()));
        run.advance(1);
        QVERIFY(run.isValid(1e12f));
        QVERIFY(std::isfinite(run.volume()));
        VERIFY_BELOW(run.water().particles, 8 * 10 * 10 * 10);
        if (!std::isnan(share) && solver != "ink")
            VERIFY_NEAR(run.volume() / 0.125, share, 0.03);
    }

    void pastALimitItSaysWhatToChange_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& keys, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(keys) << message;
        };
        row("text", oneDomain + std::string(64 << 20, ' '), "limit of 64 MiB");
        row("keys", listOf(2000, R"("k%1": 0)"), "more than 1000 keys");
        row("objects", oneDomain + R"(, "objects": [)" + listOf(100001, "{}") + "]",
            "limit of 100000 objects; remove some");
        row("domains", R"("domains": [)" + listOf(257, "{}") + "]", "limit of 256 domains");
        row("flat cells", R"("domains": [{"solver": "ink", "cell": 0.0002}])",
            R"(make "cell" larger)");
        row("no size", R"("domains": [{"solver": "mpm", "size": [1, 0, 1]}])",
            "y must be from 0.001");
        row("no cells", R"("domains": [{"solver": "pond", "cell": 5}])", R"(make "cell" smaller)");
        row("duration", oneDomain + R"(, "duration": 3601)", "to 3600, not 3601");
        row("rate", oneDomain + R"(, "rate": 2001)", "to 2000, not 2001");
        row("sections",
            oneDomain + R"(, "objects": [{"type": "hull", "sections": [)" + listOf(101, "{}")
                + "]}]",
            "from 2 to 100 sections");
    }

    void pastALimitItSaysWhatToChange()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, message);
        VERIFY_CONTAINS(complaintOf([&] { sceneOf(keys.toStdString()); }), message);
    }

    void whatWouldNotFitInMemoryIsRefused()
    {
        const auto complaint = [](const std::string& keys, uint64_t available) {
            return complaintOf([&] { requireMemory(sceneOf(keys), available); });
        };
        const std::string large
            = R"("domains": [{"name": "Sea", "solver": "flip", "cell": 0.004}])";
        const std::string water = R"(, "objects": [{"type": "water", "size": [3, 3, 3]}])";
        QCOMPARE(complaint(large, 8 * gibibyte), "");
        VERIFY_CONTAINS(complaint(large + water, 8 * gibibyte),
                        R"(there is 8 GiB; make the "cell" of domain "Sea" larger)");

        const auto boulders = [](const char* pattern) {
            return oneDomain + R"(, "objects": [)" + listOf(5000, pattern) + "]";
        };
        QCOMPARE(complaint(boulders(R"({"type": "boulder", "position": [%1, 0, 0]})"), gibibyte),
                 "");
        VERIFY_CONTAINS(complaint(boulders(R"({"type": "boulder", "seed": %1})"), gibibyte),
                        "5000 different shapes");
        const auto hulls = [](int count) {
            return oneDomain + R"(, "objects": [)"
                   + listOf(count, R"({"type": "hull", "seed": %1})") + "]";
        };
        QCOMPARE(complaint(hulls(100), gibibyte), "");
        VERIFY_CONTAINS(complaint(hulls(300), gibibyte), "different shapes");

        const std::string filling
            = R"("duration": 100, )" + large
              + R"(, "objects": [{"type": "inflow", "position": [0.5, 0.5, 0.5], "flow": 0.01})";
        VERIFY_CONTAINS(complaint(filling + "]", 8 * gibibyte), "there is 8 GiB");
        QCOMPARE(complaint(filling + R"(, {"type": "opening"}])", 8 * gibibyte), "");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
