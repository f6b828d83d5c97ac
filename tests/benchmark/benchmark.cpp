// Times the solvers beside textbook scalar ones, in one run. See docs/performance.md.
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

double peerFrameTime(const QString& program, const QStringList& arguments)
{
    QProcess peer;
    peer.start(TW_PEERS + program, arguments);
    peer.waitForFinished(-1);
    return QRegularExpression("wall_ms/\\w+=(\\S+)").match(peer.readAll()).captured(1).toDouble();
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

struct Race {
    const char* name;
    std::string file;
    std::vector<std::string> overrides;
    double seconds;
    QString peer;
    QStringList arguments;
    int rounds = repeats;
};

// The two take turns, so that both meet whatever else the machine is doing.
void compare(const Race& race)
{
    const Scene scene = sceneFile("tests/scenes/" + race.file, race.overrides);
    std::vector<double> peer, one, two;
    StageTimes stages;
    for (int round = 0; round < race.rounds; ++round) {
        peer.push_back(peerFrameTime(race.peer, race.arguments));
        one.push_back(frameTime(scene, 1, race.seconds));
        two.push_back(frameTime(scene, 2, race.seconds, &stages));
    }
    std::printf("%s, ms a frame: %s %.2f; one thread %.2f (%.2fx); two %.2f (%.2fx)\n ", race.name,
                qPrintable(race.peer), median(peer), median(one), median(peer) / median(one),
                median(two), median(peer) / median(two));
    for (const auto& [stage, seconds] : stages.seconds())
        std::printf(" %s %.2f", std::string(stage).c_str(),
                    1e3 * seconds / scene.timing().frameAt(race.seconds));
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

int main(int argc, char** argv)
{
    std::printf("Medians, with %s\n", simdName().c_str());
    const Race races[] = {
        {"Dam break, 40 cells a side", "dam-break.tide", {}, 1, "scalar_flip", {"40", "60", "dam"}},
        {"Dam break, 64 cells a side",
         "dam-break.tide",
         {"Tank.cell=0.015625"},
         1,
         "scalar_flip",
         {"64", "60", "dam"},
         1},
        {"Ink jets, 256 cells a side", "ink-jets.tide", {}, 5, "scalar_ink", {}},
        {"Ink jets, 1024 cells a side",
         "ink-jets.tide",
         {"Box.cell=0.0009765625"},
         5,
         "scalar_ink",
         {"1024"},
         1},
        {"2D column", "mpm-column.tide", {}, 10, "scalar_ink", {}, 3},
        {"Lake, never asleep", "lake.tide", {"Valley.sleep=false"}, 10, "scalar_ink", {}, 3}};
    for (const Race& race : races)
        if (argc < 2 || QString(race.name).contains(argv[1], Qt::CaseInsensitive))
            compare(race);
    if (argc > 1)
        return 0;
    const Scene wreck = sceneFile("resources/samples/wreck.tide");
    std::printf("Wreck, ms a frame: one thread %.2f; two %.2f\n", frameTime(wreck, 1, 10),
                frameTime(wreck, 2, 10));
    std::printf("Bakes, ms: boulder %.1f; hull %.1f\n", bakeTime("boulder"), bakeTime("hull"));
    return 0;
}
