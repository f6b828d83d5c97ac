// The interface's thread, the baker's and the worker's, with no window, so that sanitizers can run
// it.
#include "core/base/random.h"

#include "core/scene/edits.h"

#include "editor/preview/player.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <atomic>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 120000;

Scene tank()
{
    return sceneOf(
        R"("duration": 1, "domains": [{"name": "Tank", "solver": "flip", "size": [0.5, 0.5, 0.5]}], "objects": [
        {"type": "water", "size": [0.6, 0.5, 1]}, {"type": "boulder", "name": "Rock", "position": [0.3, 0.1, 0.2]},
        {"type": "probe", "name": "depth", "position": [0.1, 0, 0.1]}])");
}

} // namespace

class HandOffsTest : public QObject {
    Q_OBJECT

private slots:
    void afterAnyFlurryOfOrdersTheFrameIsExact()
    {
        BakeCache bakes;
        Player player(bakes, 4 << 20);
        Scene scene = tank();
        std::atomic<int> tapped = 0;
        player.setScene(scene);
        Random random(3);
        for (int order = 0; order < 300; ++order) {
            const float choice = random.between(0, 8), amount = random.between(0, 1);
            if (choice < 1)
                player.seek(int(60 * amount));
            else if (choice < 2)
                player.setPlaying(amount < 0.7f);
            else if (choice < 3)
                player.moveTank({0, {}, {0, 0, 5 * amount}});
            else if (choice < 4)
                player.stir(amount < 0.5f ? std::optional(Stir{{}, Vec3::all(amount), 0.1f})
                                          : std::nullopt);
            else if (choice < 5)
                player.setScene(
                    scene = withValue(scene, "Rock", "position", Triple{amount / 2, 0.1, 0.2}));
            else if (choice < 5.3f)
                player.setScene(scene = withValue(scene, "Rock", "seed", double(order)));
            else if (choice < 6)
                player.setFrameTap([&](const FramePtr&) { ++tapped; });
            else
                QVERIFY(std::isfinite(player.log().accountAt(player.playhead()).unexplained));
            QTest::qWait(int(random.between(0, 25)));
        }
        QTRY_VERIFY_WITH_TIMEOUT(tapped > 0 || (player.setPlaying(true), false), patience);
        player.stir({});
        player.setPlaying(false);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isBusy(), patience);
        player.seek(30);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isBusy(), patience);

        SceneRun cold(scene);
        cold.advance(0.5);
        QCOMPARE(player.frame().index, 30);
        QCOMPARE(player.frame().probes, cold.readProbes());
    }

    void aSolverThatGoesWrongIsReportedAndAnEditTriesAgain()
    {
        // No file could say this, so it stands for a fault in a solver.
        const Scene scene = withValue(
            sceneOf(
                R"("domains": [{"solver": "ink"}], "objects": [{"type": "ink", "name": "Dye", "position": [0.5, 0.5, 0.5]}])"),
            "Dye", "strength", double(NAN));

        BakeCache bakes;
        Player player(bakes);
        player.setScene(scene);
        player.seek(100);
        QTRY_VERIFY_WITH_TIMEOUT(!player.failure().isEmpty(), patience);
        VERIFY_CONTAINS(player.failure(), "no longer finite");

        player.setScene(tank());
        QTRY_VERIFY_WITH_TIMEOUT(player.failure().isEmpty() && !player.isBusy(), patience);
        VERIFY_ABOVE(player.frame().domains[0].statistics.particles, 100);
    }
};

QTEST_GUILESS_MAIN(HandOffsTest)
#include "hand_offs_test.moc"
