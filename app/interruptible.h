#pragma once

#include "editor/io/export_job.h"

namespace tw {

/// Runs work that writes files, with a progress bar. The first SIGINT or SIGTERM cancels it, which
/// clears up its temporary files, and then ends the process. A second ends it at once.
void runInterruptibly(int threads, const std::function<void(const Progress&)>& work);

} // namespace tw
