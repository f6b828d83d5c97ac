#pragma once

#include "editor/io/export_job.h"
#include "editor/io/files.h"

namespace tw {

/// A cell of CSV (RFC 4180). Text that a spreadsheet would take for a formula gets an apostrophe in
/// front, and a number that is not one leaves it empty.
std::string csvCell(const std::string& text);
std::string csvCell(double number);

/// Writes the probes in `frames` as CSV: a `time` column, then one for each value, with an empty
/// cell where a probe does not exist. Returns false if it was cancelled.
bool writeProbes(FrameSource& source, FrameRange frames, OutputFile& csv, const Progress& progress);

} // namespace tw
