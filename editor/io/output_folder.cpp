#include "editor/io/output_folder.h"

#include "core/base/parallel.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"

#include <QLockFile>
#include <QRegularExpression>
#include <filesystem>

namespace tw {
namespace {

// Godot rewrites the first kind as it imports, and users are told to edit the second.
bool isImportSettings(const QString& name)
{
    return name.endsWith(".import");
}

bool isMaterial(const QString& name)
{
    return name.endsWith("material.tres");
}

bool isTaken(const QFileInfo& file)
{
    return file.exists() || file.isSymLink();
}

} // namespace

QString takeOf(const Scene& scene, uint64_t variant)
{
    // A shot that is made longer still joins up with its start.
    const Scene portable = withPaths(
        withoutValue(scene, scene.settings->name, "duration"), [&](const std::string& path) {
            const auto found = scene.imports.find(path);
            return found == scene.imports.end() ? std::string() : hexDigest(found->second->digest);
        });
    return QString::fromStdString(
        hexDigest(Hasher().addBytes(writeScene(portable)).add(variant).value()));
}

// The waiting files are on the same disk, so renaming can move them all at once.
OutputFolder::OutputFolder(const ExportJob& job, const std::string& format, uint64_t variant)
    : m_destination(job.output)
    , m_warn(job.warn)
    , m_format(QString::fromStdString(format))
    , m_take(takeOf(job.scene, variant))
    , m_stamp(job.share ? job.share->stamp : QString())
    , m_folder(QDir::cleanPath(job.output.path))
    , m_waiting(
          (QFileInfo::exists(m_folder.path()) ? m_folder.path() : QFileInfo(m_folder.path()).path())
          + "/.tidewright-XXXXXX")
{
    if (!m_waiting.isValid())
        fail(m_waiting.errorString().toStdString());
}

void OutputFolder::checkNames(const QStringList& names) const
{
    checkNames(names, FolderLedger::read(m_folder));
}

void OutputFolder::checkNames(const QStringList& names, const FolderLedger& ledger) const
{
    QStringList foreign;
    for (const QString& name : names) {
        const QFileInfo old(m_folder, name);
        if (!isTaken(old) || isImportSettings(name)
            || (isMaterial(name) && ledger.entries.contains(name)))
            continue;
        if (old.exists() && !old.isFile())
            throw InputError(old.filePath().toStdString()
                             + ": this is not an ordinary file, so it is not replaced");
        const bool ours = ledger.vouchesFor(m_folder, name);
        if (!ours || isAmong(old.filePath(), m_destination.inputs))
            checkedPath({old.filePath(), m_destination.inputs});
        if (!ours)
            foreign << name;
    }
    if (!foreign.empty() && !m_destination.force)
        throw ForeignFiles(m_folder.path(), foreign);
}

QString OutputFolder::pathOf(const QString& name)
{
    m_names << name;
    QDir(m_waiting.path()).mkpath(QFileInfo(name).path());
    return m_waiting.filePath(name);
}

void OutputFolder::write(const QString& name, std::string_view bytes)
{
    writeFile(pathOf(name), bytes);
}

// A material holds the scales of its maps, so new ones must reach a user who has edited it.
void OutputFolder::spareUsersFiles(FolderLedger& ledger)
{
    for (const QString& name : std::exchange(m_names, {})) {
        const bool editedMaterial = isMaterial(name) && ledger.entries.contains(name);
        if (!(editedMaterial || isImportSettings(name)) || !isTaken(QFileInfo(m_folder, name))
            || ledger.vouchesFor(m_folder, name)) {
            m_names << name;
        } else if (editedMaterial) {
            const QString beside = name.chopped(5) + ".new.tres";
            if (!m_folder.exists(beside)
                && ledger.entries[name].digests.contains(digestOfFile(m_waiting.filePath(name))))
                continue;
            write(beside, readFile(m_waiting.filePath(name)).toStdString());
            m_warn((m_folder.filePath(name)
                    + " has been edited, so it is kept; copy the values of its parameters from "
                    + QFileInfo(beside).fileName())
                       .toStdString());
        }
    }
}

// A manifest goes too, since it describes the frames. What a user has changed is theirs.
void OutputFolder::removeStaleFrames(FolderLedger& ledger) const
{
    static const QRegularExpression series(R"(^(\w+/)?(frame_\d+\.\w+|\w+\.json)$)");
    for (const QString& name : ledger.entries.keys()) {
        const FolderLedger::Entry entry = ledger.entries[name];
        const QString path = m_folder.filePath(name);
        if (entry.format != m_format || entry.take == m_take || !series.match(name).hasMatch())
            continue;
        if (ledger.vouchesFor(m_folder, name) && !isAmong(path, m_destination.inputs))
            QFile::remove(path);
        if (QFileInfo::exists(path))
            m_warn(
                path.toStdString()
                + " is from an earlier export, but is kept, as it has been changed or is in use");
        else
            ledger.entries.remove(name);
    }
}

void OutputFolder::commit()
{
    std::error_code error;
    if (std::filesystem::create_directories(m_folder.filesystemPath(), error); error)
        fail(error.message());
    // The parts of a split render may finish at the same time.
    QLockFile lock(m_folder.filePath(".tidewright-lock"));
    lock.setStaleLockTime(10 * 60 * 1000);
    if (!lock.lock())
        fail("its lock file could not be written");

    FolderLedger ledger = FolderLedger::read(m_folder);
    spareUsersFiles(ledger);
    checkNames(m_names, ledger);
    FolderLedger meanwhile = ledger;
    std::vector<QString> digests; // Their paths, at first.
    for (const QString& name : m_names)
        digests.push_back(m_waiting.filePath(name));
    parallelFor(int(digests.size()),
                [&](int k) { digests[size_t(k)] = digestOfFile(digests[size_t(k)]); });
    for (size_t k = 0; const QString& name : m_names) {
        ledger.entries[name]
            = {{digests[k++]},
               m_format,
               m_take,
               m_stamp.isEmpty() ? m_stamp : m_stamp + '/' + QString::number(m_names.size())};
        meanwhile.entries[name]
            = {meanwhile.entries[name].digests + ledger.entries[name].digests, m_format, {}};
    }
    meanwhile.write(m_folder);
    for (const QString& name : m_names) {
        const std::filesystem::path to = QFileInfo(m_folder, name).filesystemFilePath();
        if (std::filesystem::create_directories(to.parent_path(), error); !error)
            std::filesystem::rename(QFileInfo(m_waiting.filePath(name)).filesystemFilePath(), to,
                                    error);
        if (error)
            fail(error.message());
    }
    removeStaleFrames(ledger);
    ledger.write(m_folder);
}

void OutputFolder::keepFinished()
{
    const FolderLedger ledger = FolderLedger::read(m_folder);
    const auto isForeign = [&](const QString& name) {
        return isTaken(QFileInfo(m_folder, name)) && !ledger.vouchesFor(m_folder, name);
    };
    if (std::any_of(m_names.begin(), m_names.end(), isForeign))
        return;
    m_names.removeIf([&](const QString& name) {
        return isTaken(QFileInfo(m_folder, name)) || !QFileInfo::exists(m_waiting.filePath(name));
    });
    const auto isOtherTake = [&](const FolderLedger::Entry& entry) {
        return entry.format == m_format && entry.take != m_take;
    };
    if (m_names.empty() || !m_stamp.isEmpty()
        || std::any_of(ledger.entries.begin(), ledger.entries.end(), isOtherTake))
        return;
    commit();
    m_warn("it was stopped, and what was finished is kept, up to " + m_names.back().toStdString());
}

FrameRange OutputFolder::joinedWith(FrameRange own) const
{
    static const QRegularExpression numbered(R"(frame_(\d+)\.\w+$)");
    const FolderLedger ledger = FolderLedger::read(m_folder);
    for (auto entry = ledger.entries.begin(); entry != ledger.entries.end(); ++entry)
        if (const QRegularExpressionMatch match = numbered.match(entry.key());
            match.hasMatch() && entry->format == m_format && entry->take == m_take
            && m_folder.exists(entry.key()))
            own = {std::min(own.first, match.captured(1).toInt()),
                   std::max(own.last, match.captured(1).toInt())};
    return own;
}

void OutputFolder::fail(const std::string& cause) const
{
    throw OutputError(m_folder.path().toStdString() + ": " + cause);
}

} // namespace tw
