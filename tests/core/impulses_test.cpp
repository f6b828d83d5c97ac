#include "core/base/exact_math.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

// Water 0.6 m deep as far as x = `reach`, and a solid with a probe of the force on it.
Scene tank(double reach, const char* solid)
{
    QFETCH_GLOBAL(QString, solver);
    return sceneOf(QString(R"("domains": [{"solver": "%1", "cell": 0.04}], "objects": [
        {"type": "water", "position": [0, 0.3, 0.5], "size": [%2, 0.6, 1]}, {"name": "Solid", %3},
        {"type": "probe", "name": "force", "measure": "force", "target": "Solid"}])")
                       .arg(solver)
                       .arg(2 * reach)
                       .arg(solid)
                       .toStdString());
}

double meanOf(SceneRun& run, const char* column)
{
    run.advance(0.3);
    return run.average(0.5, [&] { return run.probe(column); });
}

} // namespace

class ImpulsesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }

    void aWallFeelsTheHydrostaticForce()
    {
        for (const double face : {0.6, 0.61}) {
            const QString wall
                = QString(R"("type": "wall", "position": [%1, 0.5, 0.5], "size": [0.2, 2, 2])")
                      .arg(face + 0.1);
            SceneRun run(tank(face, qPrintable(wall)));
            VERIFY_NEAR(meanOf(run, "force.x") / (waterDensity * 9.81 * 0.6 * 0.6 / 2), 1, 0.05);

            // It acts at a third of the depth, which is 0.3 m below the wall's middle.
            const Impulse impulse = run.outputs()[0].impulses.at(0);
            VERIFY_NEAR(impulse.angular.z / impulse.linear.x, 0.3, 0.015);
        }
    }

    void aSunkenSolidFeelsItsBuoyancyOrOnABedTheWeightAboveIt()
    {
        QFETCH_GLOBAL(QString, solver);
        const bool onBed = solver == "pond";
        SceneRun run(tank(
            1,
            onBed
                ? R"("type": "wall", "position": [0.4, 0, 0.5], "size": [0.32, 0.4, 2])"
                : R"("type": "wall", "shape": "cylinder", "position": [0.5, 0.3, 0.5], "size": [0.3, 2, 0.3], "rotation": [90, 0, 0])"));
        VERIFY_NEAR(meanOf(run, "force.y") / (waterDensity * 9.81),
                    onBed ? -0.32 * 0.4 : pi * 0.15 * 0.15, 0.003);
    }

    void aFloatingBodyIsHeldUpByItsWeight()
    {
        SceneRun run(tank(1, R"("type": "body", "position": [0.5, 0.6, 0.5], "mass": 4)"));
        run.advance(2);
        VERIFY_NEAR(meanOf(run, "force.y") / (4 * 9.81), 1, 0.05);
    }

    void gaugingLeavesTheWaterAlone()
    {
        const Scene gauged = tank(0.3, R"("type": "wall", "position": [0.5, 0.1, 0.5])");
        Scene plain = gauged;
        plain.objects.pop_back();
        SceneRun a(gauged), b(plain);
        a.advance(0.5);
        b.advance(0.5);
        QVERIFY(a.probe("force.x") != 0);
        QCOMPARE(a.hash(), b.hash());
    }
};

QTEST_GUILESS_MAIN(ImpulsesTest)
#include "impulses_test.moc"
