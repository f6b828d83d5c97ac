#include "editor/document/document_file.h"

#include "core/pack/pack.h"
#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/io/destination.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "editor/io/scene_source.h"

#include <QDir>
#include <QFileInfo>

namespace tw {

DocumentFile::DocumentFile(Document& document)
    : m_document(document)
    , m_firstName(document.scene().timing().name)
{
    // Editors that save by renaming are seen only in the folder.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DocumentFile::compareWithDisk);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            &DocumentFile::compareWithDisk);
    connect(&document, &Document::wasReset, this, [this] {
        m_firstName = m_document.scene().timing().name;
        m_bytesOnDisk.clear();
        watch();
    });
}

Scene DocumentFile::read(const QString& path, QByteArray& bytes) const
{
    bytes = readSceneText(path);
    const std::string text = bytes.toStdString();
    return at(path.toStdString(), [&] {
        if (looksLikePack(text))
            throw InputError(
                tr("a pack can be played but not edited; open the .tide scene that it came from")
                    .toStdString());
        const QDir folder = QFileInfo(path).absoluteDir();
        return withPaths(readScene(text, m_document.catalogue()), [&](const std::string& file) {
            return QDir::cleanPath(pathFrom(folder, file)).toStdString();
        });
    });
}

void DocumentFile::open(const QString& path)
{
    QByteArray bytes;
    const Scene scene = read(path, bytes);
    m_document.reset(scene, QFileInfo(path).absoluteFilePath());
    m_bytesOnDisk = bytes;
}

void DocumentFile::openCopyOf(const QString& path)
{
    QByteArray bytes;
    m_document.reset(read(path, bytes), {});
}

void DocumentFile::reload()
{
    const QString path = m_document.path();
    const Scene scene = read(path, m_bytesOnDisk);
    applyEdit(m_document, tr("Reload"), [&](const Scene&) { return scene; });
    m_document.markSavedAs(path);
}

void DocumentFile::saveAs(const QString& path)
{
    m_document.endEdit();
    const std::string text = writeScene(withPaths(m_document.scene(), [&](const std::string& file) {
        return QFileInfo(path).absoluteDir().relativeFilePath(toQString(file)).toStdString();
    }));
    if (text.size() > longestSceneText)
        throw InputError(
            tr("it would be larger than the limit of 64 MiB; remove some strokes or keys")
                .toStdString());
    writeFile(checkedPath({path, inputsOf(m_document.scene(), {})}, Contents::Scene), text);
    m_bytesOnDisk = QByteArray::fromStdString(text);
    m_document.markSavedAs(QFileInfo(path).absoluteFilePath());
    watch();
    emit saved();
}

bool DocumentFile::hasComments() const
{
    return !m_bytesOnDisk.isEmpty() && sceneHasComments(m_bytesOnDisk.toStdString());
}

void DocumentFile::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty())
        m_watcher.removePaths(watched);
    if (!m_document.path().isEmpty())
        m_watcher.addPaths({m_document.path(), QFileInfo(m_document.path()).absolutePath()});
}

void DocumentFile::compareWithDisk()
{
    if (m_document.path().isEmpty())
        return;
    QFile file(m_document.path());
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    watch();
    if (std::exchange(m_bytesOnDisk, bytes) == bytes)
        return;
    m_document.markModified(); // What the window holds is now nowhere else.
    if (!bytes.isEmpty())
        emit changedOnDisk();
}

} // namespace tw
