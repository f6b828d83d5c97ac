#include "app/arguments.h"
#include "app/progress_bar.h"
#include "core/base/parallel.h"
#include "core/base/platform.h"
#include "core/base/simd.h"
#include "core/playback/run.h"
#include "editor/io/files.h"
#include "editor/io/probe_table.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace tw {
namespace {

std::vector<double> volumesOf(Run& run)
{
    std::vector<double> volumes;
    for (const FieldsPtr& fields : run.measure())
        volumes.push_back(fields->volume());
    return volumes;
}

QJsonObject summarise(Run& run, const std::vector<double>& startVolumes, double solverSeconds)
{
    QJsonObject stages;
    for (const auto& stage : run.times().seconds())
        stages[QString::fromStdString(std::string(stage.first))] = stage.second;
    QJsonArray domains;
    const std::vector<double> volumes = volumesOf(run);
    const std::vector<DomainStatistics> statistics = run.statistics();
    for (size_t i = 0; i < volumes.size(); ++i) {
        const Entity& domain = *run.evaluator().scene().domains[i];
        domains.push_back(QJsonObject{{"name", QString::fromStdString(domain.name)},
                                      {"solver", QString::fromStdString(domain.kind->name)},
                                      {"particles", statistics[i].particles},
                                      {"max_speed", statistics[i].maxSpeed},
                                      {"volume_start", startVolumes[i]},
                                      {"volume_end", volumes[i]},
                                      {"added", statistics[i].added},
                                      {"removed", statistics[i].removed},
                                      {"asleep", statistics[i].asleep}});
    }
    return {{"steps", run.frameIndex()},
            {"time", run.evaluator().timing().timeOf(run.frameIndex())},
            {"solver_seconds", solverSeconds},
            {"threads", threadCount()},
            {"simd", QString::fromStdString(simdName())},
            {"hash", QString::fromStdString(hexDigest(run.hash()))},
            {"stages", stages},
            {"peak_memory", qint64(peakMemory())},
            {"domains", domains}};
}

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

    QJsonObject summary;
    runWithThreads(request.threads, [&] {
        FrameSource source(Evaluator(request.scene, request.bakes));
        Run& run = *source.runAt(0);
        const std::vector<double> startVolumes = volumesOf(run);
        ProgressBar bar;
        const double seconds = *runWithProbes(source, request.frames, probes.get(), std::ref(bar));
        summary = summarise(run, startVolumes, seconds);
    });
    if (probes)
        probes->commit();
    if (arguments.has("json"))
        std::cout << QJsonDocument(summary).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        printForPeople(summary);
}

} // namespace tw
