// Grids that are large enough to be shared out, for a step or two: for the thread sanitizer's sake.
#include "core/base/parallel.h"
#include "core/runtime/catalogue.h"
#include "tests/support/scene_run.h"

#include <QTest>

#include <future>

using namespace tw;
using namespace tw::test;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aCrewDoesEachTaskOnceAndPassesOnAFailure()
    {
        for (const int threads : {1, 2, 7})
            Workers(threads).run([] {
                runWithCrew([] {
                    for (int count = 0; count < 300; ++count) {
                        std::vector<int> done(size_t(count) * 3);
                        parallelFor(count, [&](int task) {
                            parallelFor(3, [&](int inner) { ++done[3 * task + inner]; });
                        });
                        QVERIFY(done == std::vector<int>(done.size(), 1));
                        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                                 parallelFor(count + 1, [&](int task) {
                                                     if (task == count)
                                                         throw std::range_error("the last task");
                                                 }));
                    }
                });
            });
    }

    void runsSideBySideGiveTheSameWater_data()
    {
        QTest::addColumn<QString>("solver");
        QTest::addColumn<QString>("cell");
        for (const SolverType* solver : catalogue().solvers)
            QTest::newRow(solver->name.c_str())
                << solver->name.c_str() << (solver->flatAxis < 0 ? "0.0156" : "0.004");
    }

    void runsSideBySideGiveTheSameWater()
    {
        QFETCH(QString, solver);
        QFETCH(QString, cell);
        const Scene scene = sceneFile("tests/scenes/everything.tide",
                                      {"Tank.solver=\"" + solver.toStdString() + '"',
                                       "Tank.cell=" + cell.toStdString(), "Tank.viscosity=0"});
        const auto hashWith = [&](int threads) {
            uint64_t hash = 0;
            Workers(threads).run([&] {
                SceneRun run(scene);
                run.step();
                run.step();
                run.writeFrame();
                hash = run.hash();
            });
            return hash;
        };
        std::future<uint64_t> other = std::async(std::launch::async, hashWith, 1);
        const uint64_t own = hashWith(2);
        QCOMPARE(other.get(), own);
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
