#pragma once

#include "editor/exchange/exporters.h"
#include "editor/shell/workbench.h"

namespace tw {

/// Writes `path` on another thread, with a progress dialog that can cancel it, and then says how it
/// went. `work` may throw. It refuses the document's own file.
void writeInBackground(Workbench& bench, const QString& path,
                       const std::function<void(const Progress&)>& work);

} // namespace tw
