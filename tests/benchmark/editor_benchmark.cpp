// Times the editor's real window on the Wreck. See docs/performance.md.
#include "core/scene/scene.h"
#include "tests/rig/editor_rig.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace tw::test;

namespace {

// Unlike QTest::qWait, this does not poll.
void runFor(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(int(1000 * seconds), &loop, &QEventLoop::quit);
    loop.exec();
}

// The interface thread's own processor time, for the middle one of some acts and for the slowest.
void timeActs(const char* title, EditorRig& rig, const std::function<void(int)>& act)
{
    const auto used = [] {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return 1e3 * double(now.tv_sec) + 1e-6 * double(now.tv_nsec);
    };
    std::vector<double> times;
    rig.window.setUpdatesEnabled(false); // This leaves out the drawing.
    for (int i = 0; i < 40; ++i) {
        const double start = used();
        act(i);
        runFor(0.1);
        times.push_back(used() - start);
    }
    rig.window.setUpdatesEnabled(true);
    std::sort(times.begin(), times.end());
    std::printf("%s: %.1f ms, and at most %.1f\n", title, times[times.size() / 2], times.back());
}

void timeEditing(int boulders)
{
    std::string objects
        = R"({"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]}, {"type": "boulder", "name": "Rock", "position": [0.5, 0.5, 0.5]})";
    for (int i = 1; i < boulders; ++i)
        objects
            += QString(
                   R"(, {"type": "boulder", "position": [%1, 0.01, %2], "size": [0.03, 0.03, 0.03], "seed": %3})")
                   .arg(0.02 + 0.03 * (i % 32))
                   .arg(0.02 + 0.03 * int(i / 32))
                   .arg(i % 50)
                   .toStdString();
    EditorRig rig(objects, R"(, "duration": 1)");
    rig.player.seek(60);
    rig.settle();
    std::printf("With %d boulders, outside drawing\n", boulders);
    timeActs("  a cached scrub", rig, [&](int i) { rig.player.seek(i * 7 % 60); });

    rig.document.select({"Rock"});
    rig.settle();
    const QPoint start = rig.at({0.5f, 0.5f, 0.5f});
    rig.beginDrag(rig.viewport, start, start + QPoint(10, 0));
    timeActs("  a move of a drag", rig,
             [&](int i) { rig.moveTo(rig.viewport, start + QPoint(12 + 2 * i, 0)); });
    if (length(rig.vector("Rock", "position") - tw::Vec3::all(0.5f)) < 0.05f)
        throw std::logic_error("the drag moved nothing");
    rig.key(Qt::Key_Escape);

    for (const bool isGrouped : {false, true}) {
        rig.release(rig.viewport, start);
        rig.trigger("select-all");
        if (isGrouped)
            rig.trigger("group");
        rig.settle();
        const tw::Scene before = rig.document.scene();
        rig.beginDrag(rig.viewport, start + QPoint(-8, 8), start + QPoint(10, 8));
        timeActs(isGrouped ? "  the same of a group of them all" : "  the same with all selected",
                 rig, [&](int i) { rig.moveTo(rig.viewport, start + QPoint(12 + 2 * i, 8)); });
        if (rig.document.scene() == before)
            throw std::logic_error("the drag moved nothing");
        rig.key(Qt::Key_Escape);
    }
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
    QElapsedTimer playing;
    playing.start();
    double scale = 0;
    for (int sample = 0; sample < 20; ++sample) {
        runFor(0.5);
        scale += rig.viewport.view().renderScale / 20;
    }
    const double seconds = double(playing.elapsed()) / 1000;
    std::printf("Playing at %dx%d: %.1f pictures a second at a mean scale of %.2f; water at %.2f "
                "of real speed\n",
                rig.viewport.width(), rig.viewport.height(),
                (rig.viewport.framesDrawn() - drawn) / seconds, scale,
                (rig.player.time() - time) / seconds);

    rig.player.setPlaying(false);
    runFor(3);
    const std::clock_t used = std::clock();
    runFor(5);
    std::printf("Paused: %.2f%% of a core\n",
                100.0 * double(std::clock() - used) / CLOCKS_PER_SEC / 5);
    timeEditing(1);
    timeEditing(1000);
    return 0;
}
