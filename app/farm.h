#pragma once

#include "app/arguments.h"
#include "editor/io/sampling.h"

namespace tw {

struct FarmTask {
    QString task; ///< The value of --task.
    QString label; ///< For messages.
    std::function<bool()> isDone;
};

/// Runs this very command once for each task that is not done, with --task in place of --slurm, as
/// a Slurm job array, and waits. Its script and logs go into `folder`/slurm. Returns a line for
/// each task that has failed or been lost, or nothing if it was cancelled, which cancels the array.
std::optional<std::map<QString, std::string>> runOnSlurm(const std::vector<FarmTask>& tasks,
                                                         const QString& folder, int threads,
                                                         const Progress& progress);

/// Splits a job that writes files for each frame of a bake. Throws if any part has failed.
void runRangesOnSlurm(const RunRequest& request, const ExportJob& job, const Sampling& sampling,
                      int every, bool hasIndex);

/// What --task asks of one of those parts.
std::optional<FarmShare> shareOf(const Arguments& arguments);

} // namespace tw
