#pragma once

#include "editor/exchange/export_job.h"
#include "editor/shell/workbench.h"

namespace tw {

/// Writes `path` on another thread, with a progress dialog that can cancel it, and then says how it
/// went. `work` may throw. It refuses the document's own file. Deleting the result
/// cancels it too; otherwise that deletes itself.
QObject* writeInBackground(Workbench& bench, const QString& path,
                           const std::function<void(const Progress&)>& work);

} // namespace tw
