// benchmark [WORD]: times the solvers beside their peers in one run, and prints the ratios. With a
// word, only the parts whose titles have it. See docs/performance.md.
#include "tests/benchmark/timing.h"

#include <QRegularExpression>

using namespace tw::test;

namespace {

const QString root = TW_SOURCE_DIR "/";

// A peer is a command that prints its milliseconds a frame.
double timePeer(const QStringList& command)
{
    QProcess peer;
    peer.start(command.front(), command.mid(1));
    peer.waitForFinished(-1);
    const QRegularExpressionMatch found
        = QRegularExpression("ms/\\w+=(\\S+)").match(peer.readAll());
    if (!found.hasMatch())
        throw std::runtime_error(
            (command.join(' ') + " gave no time: " + peer.readAllStandardError()).toStdString());
    return found.captured(1).toDouble();
}

struct Race {
    QString title, ours;
    QStringList peer{};
    int rounds = 5;
};

// They take turns, so that all meet whatever else the machine is doing.
void run(const Race& race)
{
    Timing one(race.ours, 1), two(race.ours, 2);
    std::vector<double> peer;
    for (int round = 0; round < race.rounds; ++round) {
        peer.push_back(race.peer.isEmpty() ? 0 : timePeer(race.peer));
        one.runOnce();
        two.runOnce();
    }
    if (one.last["hash"] != two.last["hash"])
        throw std::runtime_error("the threads changed the water");
    std::printf("%s\n  ms a frame: one thread %.3g, two %.3g (%.2fx); %.0f MiB\n",
                qPrintable(race.title), one.milliseconds(), two.milliseconds(),
                one.milliseconds() / two.milliseconds(), two.megabytes());
    if (!race.peer.isEmpty())
        std::printf("  peer %.3g: %.2fx one thread's time, and %.2fx two's\n", median(peer),
                    median(peer) / one.milliseconds(), median(peer) / two.milliseconds());
    const QJsonObject stages = two.last["stages"].toObject();
    std::printf(" ");
    for (const QString& stage : stages.keys())
        std::printf(" %s %.2f", qPrintable(stage),
                    1e3 * stages[stage].toDouble() / two.last["steps"].toDouble());
    std::printf("\n");
}

struct Growth {
    QString title, small, large;
};

void run(const Growth& growth)
{
    Timing small(growth.small, 2), large(growth.large, 2);
    for (int round = 0; round < 3; ++round) {
        small.runOnce();
        large.runOnce();
    }
    std::printf("%s\n  ms a substep: %.3g, then %.3g (%.1fx)\n", qPrintable(growth.title),
                small.milliseconds(), large.milliseconds(),
                large.milliseconds() / small.milliseconds());
}

} // namespace

int main(int argc, char** argv)
{
    const QString flip = TW_PEERS "scalar_flip", ink = TW_PEERS "scalar_ink",
                  here = root + "tests/benchmark/";
    // The peers have no whitewater.
    const QString dam = "tests/scenes/dam-break.tide --until 1 --set Tank.whitewater=0",
                  jets = "tests/scenes/ink-jets.tide",
                  wreck = "resources/samples/wreck.tide --until 10";
    const Race races[]
        = {{"Dam break, 40 cells a side, against scalar_flip", dam, {flip, "40", "60", "dam"}},
           {"Dam break, 64 cells a side, against scalar_flip",
            dam + " --set Tank.cell=0.015625",
            {flip, "64", "60", "dam"},
            3},
           {"Dam break, 40 cells a side, against Mantaflow",
            dam,
            {"blender", "-b", "--factory-startup", "--python", here + "mantaflow.py"},
            3},
           {"Dam break, 128 cells a side", dam + " --set Tank.cell=0.0078125 --until 0.5", {}, 1},
           {"Ink jets, 256 cells a side, against scalar_ink", jets, {ink}},
           {"Ink jets, 1024 cells a side, against scalar_ink",
            jets + " --set Box.cell=0.0009765625",
            {ink, "1024"},
            3},
           {"2D column, against scalar_ink at 256",
            "tests/scenes/mpm-column.tide --until 10",
            {ink},
            3},
           {"Lake, never asleep, against scalar_ink at 256",
            "tests/scenes/lake.tide --until 10 --set Valley.sleep=false",
            {ink},
            3},
           {"Wreck, against the web page in Chromium", wreck, {"node", here + "browser.mjs"}, 3},
           {"Open water: the lake, against scalar_flip at 40",
            "tests/scenes/lake.tide --until 10",
            {flip, "40", "60", "dam"},
            3},
           {"Open water: a box in a pond, against scalar_flip at 40",
            "tests/scenes/box-in-pond.tide --until 4",
            {flip, "40", "60", "dam"},
            3},
           {"Whitewater: the Cove", "resources/samples/cove.tide --until 6", {}, 3},
           {"Whitewater: the Cove without",
            "resources/samples/cove.tide --until 6 --set Surf.whitewater=0",
            {},
            3},
           {"Solids: the Harbour", "resources/samples/harbour.tide --until 6", {}, 3},
           {"Solids: the Bottle", "resources/samples/bottle.tide --until 3", {}, 3},
           {"Solids: the Water wheel", "resources/samples/water-wheel.tide --until 6", {}, 3},
           {"Small: dam break, 8 cells a side", dam + " --set Tank.cell=0.125 --until 4"},
           {"Small: ink jets, 48 cells a side", jets + " --set Box.cell=0.020833"},
           {"Small: 2D column, 32 cells a side",
            "tests/scenes/mpm-column.tide --set Tank.cell=0.03125"},
           {"Small: pond, 60 cells a side", "tests/scenes/pond-blast.tide --set Park.cell=1"}};
    // At these rates each frame is one substep.
    const QString fine = " --set scene.rate=600 --until 0.2";
    const Growth growths[]
        = {{"Growth: ten times the particles in 3D", dam + fine,
            dam + fine + " --set Tank.cell=0.011628"},
           {"Growth: ten times the particles in 2D", "tests/scenes/mpm-column.tide" + fine,
            "tests/scenes/mpm-column.tide" + fine + " --set Tank.cell=0.001976"},
           {"Growth: ten times the cells of ink", jets, jets + " --set Box.cell=0.00123457"},
           {"Growth: the same water in 27 times the room", dam + fine,
            dam + fine + " --set Tank.size=[3,3,3]"}};

    const QString word = argc > 1 ? argv[1] : "";
    const auto runAll = [&](const auto& parts) {
        for (const auto& part : parts)
            if (part.title.contains(word, Qt::CaseInsensitive)) {
                run(part);
                std::fflush(stdout);
            }
    };
    try {
        runAll(races);
        runAll(growths);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
