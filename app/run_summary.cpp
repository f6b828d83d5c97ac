#include "app/run_summary.h"

#include "core/base/parallel.h"
#include "core/base/platform.h"
#include "core/base/simd.h"
#include "editor/io/probe_table.h"

#include <QJsonArray>

namespace tw {
namespace {

QJsonObject summarise(Run& run, const std::vector<double>& startVolumes, double solverSeconds)
{
    QJsonObject stages;
    for (const auto& stage : run.times().seconds())
        stages[QString::fromStdString(std::string(stage.first))] = stage.second;
    QJsonArray domains;
    const std::vector<double> volumes = run.volumes();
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

} // namespace

std::optional<std::pair<QJsonObject, FramePtr>> simulate(const ExportJob& job, OutputFile* probes)
{
    FrameSource source
        = job.source([&](int index) { return job.progress(double(index) / job.frames.last); });
    const std::vector<double> startVolumes = source.runAt(0)->volumes();
    Run* run = !probes || writeProbes(source, job.frames, *probes, job.progress)
                   ? source.runAt(job.frames.last)
                   : nullptr;
    if (!run)
        return std::nullopt;
    run->requireFinite();
    const QJsonObject summary = summarise(*run, startVolumes, source.steppingSeconds());
    return std::pair(summary, run->writeFrame());
}

} // namespace tw
