// bake_benchmark: times baking, reading and exporting the dam break against simulating it. See
// docs/performance.md.
#include "core/runtime/catalogue.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/io/scene_source.h"
#include "tests/support/program.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

using namespace tw;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const auto secondsOf = [](const QString& command, const QStringList& more) {
        QElapsedTimer timer;
        timer.start();
        const QString scene = TW_SOURCE_DIR "/tests/scenes/dam-break.tide";
        const test::Outcome outcome = test::tidewright(
            QStringList{command, scene, "--set", "Tank.cell=0.015625", "--until", "2"} + more);
        std::fputs(qPrintable(outcome.error), stderr);
        return outcome.status == 0 ? double(timer.nsecsElapsed()) * 1e-9 : NAN;
    };
    const QString bake = folder.filePath("bake");
    const double simulating = secondsOf("simulate", {});
    std::printf("Simulating: %.1f s\nBaking: %.2f times that\n", simulating,
                secondsOf("bake", {"-o", bake}) / simulating);

    BakeCache bakes;
    FrameSource source(Evaluator(loadSceneOrPack(bake, catalogue(), bakes).scene, bakes), {}, {},
                       archivesOf(bake));
    QElapsedTimer timer;
    timer.start();
    double particles = 0, bytes = 0;
    for (int index = 0; index <= 120; ++index)
        particles += source.frame(index)->domains[0].statistics.particles;
    const double reading = double(timer.nsecsElapsed()) * 1e-9;
    for (const QFileInfo& file : QDir(bake + "/frames").entryInfoList({"*.frame"}))
        bytes += double(file.size());
    std::printf("Reading: %.2f times\n%.1f bytes a particle a frame\n", reading / simulating,
                bytes / particles);

    for (const char* format :
         {"gltf", "vat", "flowmap", "flipbook", "vdb", "ply", "usd", "blender", "wav"}) {
        const QTemporaryDir output;
        std::printf("%s: %.2f times\n", format,
                    secondsOf("export", {"--format", format, "-o", output.filePath("out")})
                        / simulating);
    }
}
