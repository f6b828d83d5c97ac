#pragma once

#include "editor/io/export_job.h"
#include "editor/shell/workbench.h"

namespace tw {

/// Queues `work` with a job for the document's scene as it is now. It runs on another thread, shows
/// its progress, can be cancelled, and then says how it went. `work` may throw. If it throws
/// ForeignFiles, the user is asked, and it may be run again with force.
///
/// Deleting the result cancels it too; otherwise that deletes itself.
QObject* writeInBackground(Workbench& bench, const QString& path, FrameRange frames,
                           const Entity& options,
                           const std::function<void(const ExportJob&)>& work);

} // namespace tw
