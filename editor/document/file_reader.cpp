#include "editor/document/file_reader.h"

#include "editor/io/import/imports.h"

namespace tw {

std::shared_ptr<const Import> FileReader::read(const QString& path, bool asPanorama)
{
    if (std::shared_ptr<const Import> known = knownImport(path, asPanorama))
        return known;
    if (!QFileInfo::exists(path))
        return importFile(path, asPanorama);
    if (m_cancelled.contains(path))
        return m_cancelled[path];
    const std::pair key(path, asPanorama);
    if (m_reads.contains(key))
        return nullptr;
    const auto watch = m_reads[key] = std::make_shared<ReadWatch>();
    m_pool.start([this, key, watch] {
        const std::shared_ptr<const Import> import = importFile(key.first, key.second, *watch);
        QMetaObject::invokeMethod(this, [this, key, watch, import] {
            if (watch->isCancelled)
                return;
            m_reads.erase(key);
            emit finished(key.first, import);
        });
    });
    emit started();
    return nullptr;
}

void FileReader::cancel()
{
    const auto reads = std::exchange(m_reads, {});
    for (const auto& [key, watch] : reads) {
        watch->isCancelled = true;
        m_cancelled[key.first] = std::make_shared<Import>(
            Import{tr("reading %1 was cancelled").arg(key.first).toStdString(), {}, {}, {}, {}});
    }
    for (const auto& entry : reads)
        emit finished(entry.first.first, nullptr);
}

} // namespace tw
