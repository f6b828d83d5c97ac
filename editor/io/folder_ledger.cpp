#include "editor/io/folder_ledger.h"

#include "core/base/hash.h"
#include "editor/io/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr const char* ledgerName = ".tidewright.json";

} // namespace

FolderLedger FolderLedger::read(const QDir& folder)
{
    FolderLedger ledger;
    if (!QFileInfo(folder, ledgerName).isFile())
        return ledger;
    const QJsonObject files
        = QJsonDocument::fromJson(readFile(folder.filePath(ledgerName)))["files"].toObject();
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QJsonValue entry = *file;
        ledger.entries[file.key()]
            = {entry["digests"].toVariant().toStringList(), entry["format"].toString(),
               entry["take"].toString(), entry["stamp"].toString()};
    }
    return ledger;
}

void FolderLedger::write(const QDir& folder) const
{
    QJsonObject files;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        files[entry.key()] = QJsonObject{{"digests", QJsonArray::fromStringList(entry->digests)},
                                         {"format", entry->format},
                                         {"take", entry->take},
                                         {"stamp", entry->stamp}};
    const QJsonObject all{{"format", "tidewright-ledger"}, {"version", 1}, {"files", files}};
    writeFile(folder.filePath(ledgerName),
              QJsonDocument(all).toJson(QJsonDocument::Compact).toStdString());
}

bool FolderLedger::vouchesFor(const QDir& folder, const QString& name) const
{
    const QFileInfo file(folder, name);
    return entries.contains(name) && file.isFile() && !file.isSymLink()
           && entries[name].digests.contains(digestOfFile(file.filePath()));
}

bool FolderLedger::vouchesForTask(const QDir& folder, const QString& stamp) const
{
    int found = 0, written = -1;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        if (entry->stamp.section('/', 0, 0) == stamp) {
            found += int(vouchesFor(folder, entry.key()));
            written = entry->stamp.section('/', 1).toInt();
        }
    return found == written;
}

QString digestOfFile(const QString& path)
{
    constexpr qint64 chunk = 1 << 20;
    QFile file(path);
    Hasher hasher;
    for (bool more = file.open(QIODevice::ReadOnly); more;) {
        const QByteArray bytes = file.read(chunk);
        hasher.addBytes({bytes.constData(), size_t(bytes.size())});
        more = !bytes.isEmpty();
    }
    return file.error() == QFile::NoError ? QString::fromStdString(hexDigest(hasher.value()))
                                          : QString();
}

} // namespace tw
