#include "editor/document/autosave.h"

#include "core/scene/scene_file.h"
#include "editor/io/files.h"

#include <QDir>
#include <QUrl>
#include <QUuid>

namespace tw {
namespace {

// The copy is an ordinary scene file, after one comment that says where it belongs.
constexpr std::string_view pathMark = "// ";

} // namespace

Autosave::Autosave(Document& document, const QString& folder, std::chrono::milliseconds delay)
    : m_document(document)
    , m_folder(folder)
    , m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".tide"))
    , m_lock(m_file + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    const auto schedule = [this] {
        if (!m_timer.isActive()) // Steady editing must not put it off.
            m_timer.start();
    };
    connect(&document, &Document::sceneChanged, this, schedule);
    connect(&document, &Document::fileStateChanged, this, [this, schedule] {
        if (m_document.isModified())
            schedule();
        else
            QFile::remove(m_file);
    });
}

Autosave::~Autosave()
{
    QFile::remove(m_file);
}

bool Autosave::write()
{
    if (!m_document.isModified() && !m_document.isEditing()) {
        QFile::remove(m_file);
        return true;
    }
    try {
        QDir().mkpath(m_folder);
        if (!m_lock.isLocked())
            m_lock.tryLock();
        writeFile(m_file, std::string(pathMark)
                              + QUrl::toPercentEncoding(m_document.path(), "/").toStdString() + '\n'
                              + writeScene(m_document.scene()));
        return true;
    } catch (const OutputError& error) {
        emit failed(QString::fromUtf8(error.what()));
        return false;
    }
}

std::vector<Autosave::Orphan> Autosave::findOrphans() const
{
    std::vector<Orphan> orphans;
    for (const QFileInfo& info :
         QDir(m_folder).entryInfoList({"*.tide"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(info.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only its owner's death frees it, and never its age.
        QFile file(info.filePath());
        if (lock->tryLock() && file.open(QIODevice::ReadOnly)) {
            const QString path
                = QUrl::fromPercentEncoding(file.readLine().mid(pathMark.size()).trimmed());
            orphans.push_back({info.filePath(), path, info.lastModified(), lock});
        }
    }
    return orphans;
}

void Autosave::recover(const Orphan& orphan)
{
    m_document.reset(readScene(readFile(orphan.file).toStdString(), m_document.catalogue()),
                     orphan.originalPath);
    m_document.markModified();
    if (write())
        discard(orphan);
}

void Autosave::discard(const Orphan& orphan)
{
    QFile::remove(orphan.file);
}

} // namespace tw
