// Times the solver beside a textbook scalar FLIP, in one run. See docs/performance.md.
#include "core/base/parallel.h"
#include "core/base/simd.h"
#include "tests/support/scene_run.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>

#include <cstdio>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int repeats = 5;

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

double millisecondsOf(FunctionRef<void()> work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) * 1e-6;
}

double peerFrameTime(int cells)
{
    QProcess peer;
    peer.start(TW_PEER, {QString::number(cells), "60", "dam"});
    peer.waitForFinished(-1);
    return QRegularExpression("wall_ms/frame=(\\S+)").match(peer.readAll()).captured(1).toDouble();
}

double frameTime(const Scene& scene, int threads, double seconds, StageTimes* stages = nullptr)
{
    double total = 0;
    runWithThreads(threads, [&] {
        SceneRun run(scene);
        total = millisecondsOf([&] { run.advance(seconds); }) / run.frameIndex();
        if (stages)
            *stages = run.times();
    });
    return total;
}

// The two take turns, so that both meet whatever else the machine is doing.
void compareDamBreak(int cells, int rounds)
{
    const Scene scene = sceneFile("tests/scenes/dam-break.tide",
                                  {"Tank.cell=" + QByteArray::number(1.0 / cells).toStdString()});
    std::vector<double> peer, one, two;
    StageTimes stages;
    for (int round = 0; round < rounds; ++round) {
        peer.push_back(peerFrameTime(cells));
        one.push_back(frameTime(scene, 1, 1));
        two.push_back(frameTime(scene, 2, 1, &stages));
    }
    std::printf("Dam break at %d cells a side, ms a frame: scalar_flip %.1f; one thread %.1f "
                "(%.1fx); two %.1f (%.1fx)\n ",
                cells, median(peer), median(one), median(peer) / median(one), median(two),
                median(peer) / median(two));
    for (const auto& [stage, seconds] : stages.seconds())
        std::printf(" %s %.2f", std::string(stage).c_str(), 1e3 * seconds / 60);
    std::printf("\n");
}

double bakeTime(const std::string& type)
{
    std::vector<double> times;
    for (int seed = 0; seed < repeats; ++seed) {
        const Scene scene = sceneOf(R"("domains": [{"solver": "flip"}], "objects": [{"type": ")"
                                    + type + R"(", "seed": )" + std::to_string(seed) + "}]");
        BakeCache bakes;
        times.push_back(millisecondsOf([&] { const Evaluator baked(scene, bakes); }));
    }
    return median(times);
}

} // namespace

int main()
{
    std::printf("Medians, with %s\n", simdName().c_str());
    compareDamBreak(40, repeats);
    compareDamBreak(64, 1);
    const Scene wreck = sceneFile("resources/samples/wreck.tide");
    std::printf("Wreck, ms a frame: one thread %.2f; two %.2f\n", frameTime(wreck, 1, 10),
                frameTime(wreck, 2, 10));
    std::printf("Bakes, ms: boulder %.1f; hull %.1f\n", bakeTime("boulder"), bakeTime("hull"));
    return 0;
}
