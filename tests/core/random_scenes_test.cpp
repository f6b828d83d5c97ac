// What must hold for any scene, tried on seeded ones. TW_SEEDS sets how many.
#include "core/runtime/catalogue.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/random_scene.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

void addRows(int usual)
{
    QTest::addColumn<QString>("solver");
    QTest::addColumn<int>("seed");
    const int count
        = qEnvironmentVariableIsSet("TW_SEEDS") ? qEnvironmentVariableIntValue("TW_SEEDS") : usual;
    for (size_t i = 0; i < catalogue().solvers.size(); ++i)
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%s-%d", catalogue().solvers[i]->name.c_str(), seed)
                << QString::fromStdString(catalogue().solvers[i]->name) << 4 * seed + int(i);
}

Scene sceneOfRow(Temper temper)
{
    QFETCH(QString, solver);
    QFETCH(int, seed);
    return randomScene(solver.toStdString(), uint64_t(seed), temper);
}

} // namespace

class RandomScenesTest : public QObject {
    Q_OBJECT

private slots:
    void saveThenLoadIsTheIdentity_data() { addRows(50); }
    void saveThenLoadIsTheIdentity()
    {
        const Scene scene = sceneOfRow(Temper::Wild);
        const std::string text = writeScene(scene);
        QVERIFY(readScene(text, catalogue()) == scene);
        QCOMPARE(writeScene(readScene(text, catalogue())), text);
    }

    void measuredWaterIsKept_data() { addRows(6); }
    void measuredWaterIsKept()
    {
        QFETCH(QString, solver);
        SceneRun run(sceneOfRow(Temper::Mild));
        const double start = run.volume();
        run.advance(1);
        VERIFY_NEAR(run.average(0.5, [&] { return run.volume(); }) / start, 1,
                    solver == "pond" ? 1e-5 : 0.04);
    }

    void anyValidSceneStaysFiniteAndAccountsForItsWater_data() { addRows(25); }
    void anyValidSceneStaysFiniteAndAccountsForItsWater()
    {
        QFETCH(QString, solver);
        SceneRun run(sceneOfRow(Temper::Wild));
        for (const Problem& problem : findProblems(run.evaluator()))
            VERIFY_CONTAINS(describe(problem).c_str(), problem.names.front().c_str());
        const double cell = gridOf(*run.evaluator().scene().domains[0]).cellVolume();
        const auto amount = [&] {
            return solver == "pond" ? run.volume()
                                    : run.water().particles * cell / (solver == "flip" ? 8 : 4);
        };
        const double start = amount();
        while (run.time() < 0.4) {
            run.step();
            QVERIFY2(run.isValid(), writeScene(run.evaluator().scene()).c_str());
        }
        const DomainStatistics water = run.writeFrame()->domains[0].statistics;
        QVERIFY(std::isfinite(run.volume()));
        if (solver != "ink") // Which always fills its domain.
            VERIFY_NEAR(amount(), start + water.added - water.removed,
                        1e-4 * (std::abs(start) + water.added) + 1e-9);
    }
};

QTEST_GUILESS_MAIN(RandomScenesTest)
#include "random_scenes_test.moc"
