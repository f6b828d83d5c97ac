#include "app/arguments.h"
#include "app/progress_bar.h"
#include "app/run_summary.h"
#include "core/base/parallel.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace tw {
namespace {

void printForPeople(const QJsonObject& summary)
{
    const auto figure = [](const QJsonValue& value) {
        return QByteArray::number(value.toDouble(), 'g', 4).toStdString();
    };
    std::cout << summary["steps"].toInt() << " frames (" << figure(summary["time"]) << " s) took "
              << figure(summary["solver_seconds"]) << " s; hash "
              << summary["hash"].toString().toStdString() << '\n';
    for (const QJsonValue domain : summary["domains"].toArray()) {
        std::cout << domain["name"].toString().toStdString() << ": " << domain["particles"].toInt()
                  << " particles, up to " << figure(domain["max_speed"]) << " m/s; from "
                  << figure(domain["volume_start"]) << " to " << figure(domain["volume_end"])
                  << " m³, with " << figure(domain["added"]) << " added and "
                  << figure(domain["removed"]) << " drained\n";
    }
}

} // namespace

void runSimulate(const Command& command, Launch launch)
{
    const QCoreApplication application(launch.argc, launch.argv);
    const Arguments arguments(
        command, QList<QCommandLineOption>{{"probes", "Writes the probes' values in every frame.",
                                            "OUT.csv"},
                                           {"json", "Prints the result as one JSON object."}}
                     + runOptions());
    RunRequest request(arguments);
    const std::unique_ptr<OutputFile> probes
        = arguments.has("probes") ? std::make_unique<OutputFile>(
              checkedPath({arguments.single("probes"), request.inputs}))
                                  : nullptr;

    if (request.bake && !request.bake->isOfThisSolver)
        printWarning(
            request.file,
            "another version of Tidewright made this bake, so its scene is simulated anew");
    if (!request.bake
        || !request.bake->isOfThisSolver) // A scene is timed, whatever lies beside it.
        request.archives.clear();

    QJsonObject summary;
    runWithThreads(request.threads, [&] {
        ProgressBar bar;
        summary = simulate(request.jobFor({}, {}, false, std::ref(bar)), probes.get())->first;
    });
    if (probes)
        probes->commit();
    if (arguments.has("json"))
        std::cout << QJsonDocument(summary).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        printForPeople(summary);
}

} // namespace tw
