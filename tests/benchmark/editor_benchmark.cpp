// Times the editor's real window on the Wreck. See docs/performance.md.
#include "tests/rig/editor_rig.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace tw::test;

namespace {

// Unlike QTest::qWait, this does not poll.
void runFor(int seconds)
{
    QEventLoop loop;
    QTimer::singleShot(1000 * seconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

int main(int argc, char** argv)
{
    QElapsedTimer sinceLaunch;
    sinceLaunch.start();
    prepareForWindows();
    const QApplication application(argc, argv);
    EditorRig rig;
    rig.viewport.repaint();
    std::printf("First picture of the water after %.2f s\n", double(sinceLaunch.elapsed()) / 1000);

    rig.window.resize(1500, 940);
    rig.player.setPlaying(true);
    runFor(3);
    const int drawn = rig.viewport.framesDrawn();
    const double time = rig.player.time();
    runFor(10);
    std::printf(
        "Playing at %dx%d: %.1f pictures a second at scale %.2f; water at %.2f of real speed\n",
        rig.viewport.width(), rig.viewport.height(), (rig.viewport.framesDrawn() - drawn) / 10.0,
        rig.viewport.view().renderScale, (rig.player.time() - time) / 10);

    rig.player.setPlaying(false);
    runFor(3);
    const std::clock_t used = std::clock();
    runFor(5);
    std::printf("Paused: %.2f%% of a core\n",
                100.0 * double(std::clock() - used) / CLOCKS_PER_SEC / 5);
    return 0;
}
