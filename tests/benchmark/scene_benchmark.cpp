// scene_benchmark [--against PROGRAM] [SCENE...]: times the first three seconds of each scene, or
// of every sample, for each particle or cell. A scene may have options of `simulate` after it, in
// the same argument. PROGRAM is another build of tidewright. See docs/performance.md.
#include "core/scene/solver_type.h"
#include "tests/benchmark/timing.h"
#include "tests/support/scene_run.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>

using namespace tw;
using namespace tw::test;

namespace {

// The particles at the end, or the cells of a scene that has none.
std::pair<double, const char*> sizeOf(const QString& words, const QJsonObject& result)
{
    double size = 0;
    for (const QJsonValue domain : result["domains"].toArray())
        size += domain["particles"].toDouble();
    if (size > 0)
        return {size, "particles"};
    const QStringList parts = words.split(" --set ");
    std::vector<std::string> overrides;
    for (const QString& part : parts.mid(1))
        overrides.push_back(part.section(' ', 0, 0).toStdString());
    const Scene scene = sceneFile(words.section(' ', 0, 0).toStdString(), overrides);
    for (const EntityPtr& domain : scene.domains)
        size += double(gridOf(*domain).cells.product());
    return {size, "cells"};
}

void run(const QString& words, const QString& other)
{
    const QString timed = words.contains("--until") ? words : words + " --until 3";
    Timing one(timed, 1), two(timed, 2), earlier(timed, 2, other);
    for (int round = 0; round < 3; ++round) {
        one.runOnce();
        two.runOnce();
        if (!other.isEmpty())
            earlier.runOnce();
    }
    const auto [size, unit] = sizeOf(words, two.last);
    std::printf("%s: %.0f %s, %.3g ms a frame, %.3g ns each, %.2fx for two threads",
                qPrintable(words), size, unit, two.milliseconds(), 1e6 * two.milliseconds() / size,
                one.milliseconds() / two.milliseconds());
    if (!other.isEmpty())
        std::printf(", %.2fx the other's speed", earlier.milliseconds() / two.milliseconds());
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList scenes = QCoreApplication::arguments().mid(1);
    const QString other = scenes.value(0) == "--against" ? scenes.value(1) : "";
    scenes = scenes.mid(other.isEmpty() ? 0 : 2);
    if (scenes.isEmpty())
        for (const QString& name : QDir(TW_SOURCE_DIR "/resources/samples").entryList({"*.tide"}))
            scenes << "resources/samples/" + name;
    int status = 0;
    for (const QString& scene : scenes) {
        try {
            run(scene, other);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", qPrintable(scene), error.what());
            status = 1;
        }
    }
    return status;
}
