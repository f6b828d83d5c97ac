#pragma once

#include "editor/io/export_job.h"
#include "editor/io/files.h"

#include <QJsonObject>

namespace tw {

/// Takes the job's scene to its last frame, and writes its probes if there is a file. Returns what
/// docs/command-line.md lists, and that frame, or nothing if it was cancelled.
std::optional<std::pair<QJsonObject, FramePtr>> simulate(const ExportJob& job, OutputFile* probes);

} // namespace tw
