#pragma once

#include "editor/shell/workbench.h"

// The questions that go with files. Paths come back empty, and the rest false, if the user cancels
// or the work fails.

namespace tw {

/// The file's name, or the scene's own while it has no file.
QString documentTitle(const Document& document);

QString askWhatToOpen(Workbench& bench);
/// Suggests the document's name and folder, and adds `extension` if the user types none.
QString askWhereToWrite(Workbench& bench, const QString& title, const QString& kindOfFile,
                        const QString& extension);

/// The folder need not exist yet.
QString askForFolder(Workbench& bench, const QString& title);

bool saveScene(Workbench& bench, bool askForPath);

/// Offers to save unsaved changes, and returns whether the document may now be dropped.
bool settleUnsavedWork(Workbench& bench);

/// Whether an export may replace these files, which no earlier one is known to have left there.
bool askToReplace(Workbench& bench, const QStringList& names);

/// Whether the window may close while this is still being written.
bool askToAbandon(Workbench& bench, const QString& name);

} // namespace tw
