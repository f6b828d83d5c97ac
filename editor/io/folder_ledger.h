#pragma once

#include <QDir>
#include <QMap>

namespace tw {

/// What exports have written into a folder. It is kept there, in a hidden file.
struct FolderLedger {
    struct Entry {
        /// Of the bytes that were written. There are two while a file is being replaced, so that a
        /// kill then leaves a file that is known either way.
        QStringList digests;
        QString format;
        QString take; ///< Files with the same one belong together.
        QString
            stamp{}; ///< Of the task on a farm that wrote it, and then how many files that wrote.
    };

    /// Empty if there is none, or if it cannot be understood.
    static FolderLedger read(const QDir& folder);
    /// Throws OutputError.
    void write(const QDir& folder) const;

    /// Whether the file is as an export left it.
    bool vouchesFor(const QDir& folder, const QString& name) const;

    /// Whether all that a task has written is still as it left it.
    bool vouchesForTask(const QDir& folder, const QString& stamp) const;

    QMap<QString, Entry> entries; ///< By the file's path within the folder.
};

/// Of a file's bytes, or empty if it cannot be read.
QString digestOfFile(const QString& path);

} // namespace tw
