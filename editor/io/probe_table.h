#pragma once

#include "editor/io/export_job.h"
#include "editor/io/files.h"

namespace tw {

/// Takes a fresh source to the last of `frames`. If there is a file, writes the probes to it as CSV
/// (RFC 4180): a `time` column, then one for each value, with an empty cell where a probe does not
/// exist. Returns the seconds spent stepping, or nothing if cancelled.
std::optional<double> runWithProbes(FrameSource& source, FrameRange frames, OutputFile* csv,
                                    const Progress& progress);

} // namespace tw
