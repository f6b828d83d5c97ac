#pragma once

#include "editor/io/export_job.h"
#include "editor/io/folder_ledger.h"

#include <QTemporaryDir>

namespace tw {

/// Of a scene, with its files by their contents, so that it is the same wherever it is opened from.
QString takeOf(const Scene& scene, uint64_t variant);

/// Files that wait in a hidden folder, and all appear on `commit`.
///
/// They replace only what an earlier export wrote and nobody has changed since. An edited Godot
/// material and existing import settings are kept. Frames that the same format wrote for another
/// take are removed. All of it may throw OutputError.
class OutputFolder {
public:
    /// Frames of one scene belong to one take if they have the same `variant`.
    OutputFolder(const ExportJob& job, const std::string& format, uint64_t variant = 0);

    /// Throws ForeignFiles or InputError if any of these could not be written. `commit` does so
    /// too, so this only serves to find out before long work.
    void checkNames(const QStringList& names) const;

    /// Where to write the file of this name meanwhile. The name may begin with one subfolder.
    QString pathOf(const QString& name);
    void write(const QString& name, std::string_view bytes);
    /// A pattern for QTemporaryFile, on the same disk.
    QString scratch() const { return m_waiting.filePath("scratch-XXXXXX"); }
    void commit();
    /// For work that is cancelled: lets the frames that are finished appear, unless they would
    /// replace anything, or lie among another take's.
    void keepFinished();
    /// The least range that holds `own` and the numbers of the frames that this take has there.
    FrameRange joinedWith(FrameRange own) const;

private:
    void checkNames(const QStringList& names, const FolderLedger& ledger) const;
    void spareUsersFiles(FolderLedger& ledger);
    void removeStaleFrames(FolderLedger& ledger) const;
    [[noreturn]] void fail(const std::string& cause) const;

    Destination m_destination;
    decltype(ExportJob::warn) m_warn;
    QString m_format, m_take, m_stamp;
    QDir m_folder;
    QTemporaryDir m_waiting;
    QStringList m_names;
};

} // namespace tw
