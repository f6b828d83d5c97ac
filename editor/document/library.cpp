#include "editor/document/library.h"

#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/document/text.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "editor/io/scene_source.h"

#include <QRegularExpression>

namespace tw {
namespace {

// They keep their places relative to one another. Returns the file's copy.
QString copyWithCompanions(const QString& file, bool asPanorama, const QDir& folder)
{
    const std::shared_ptr<const Import> import = importFile(file, asPanorama);
    if (!import->failure.empty())
        throw InputError(import->failure);
    QStringList paths{QFileInfo(file).absoluteFilePath()};
    for (const std::string& companion : import->companions)
        if (QFileInfo(toQString(companion)).isFile())
            paths << QFileInfo(toQString(companion)).absoluteFilePath();
    QDir common = QFileInfo(file).absoluteDir();
    for (const QString& path : paths)
        while (common.relativeFilePath(path).startsWith("../") && common.cdUp()) { }
    for (const QString& path : paths) {
        const QString copy = folder.filePath(common.relativeFilePath(path));
        QFileInfo(copy).dir().mkpath(".");
        const QByteArray bytes = readFile(path);
        writeFile(copy, {bytes.data(), size_t(bytes.size())});
    }
    return folder.filePath(common.relativeFilePath(paths.front()));
}

} // namespace

QStringList Library::items() const
{
    QStringList paths;
    for (const QFileInfo& file :
         m_folder.entryInfoList({"*.tide"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        paths << file.filePath();
    return paths;
}

QString Library::keep(const QString& name, const Scene& item) const
{
    // A team's folder may be on any file system.
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|^[. ]|[. ]$)");
    const QString wanted = name.left(60).replace(unsafe, "_");
    QString stem = wanted;
    const QStringList taken = m_folder.entryList(QDir::AllEntries);
    const auto isTaken = [&](const QString& other) {
        return QFileInfo(other).completeBaseName().compare(stem, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; std::any_of(taken.begin(), taken.end(), isTaken); ++number)
        stem = QString("%1 %2").arg(wanted, QString::number(number));
    m_folder.mkpath(".");

    const std::vector<std::string> used = filesOf(item);
    std::map<std::string, std::string> copies;
    const Scene kept = withPaths(item, [&](const std::string& file) {
        if (!copies.contains(file) && std::count(used.begin(), used.end(), file) > 0) {
            const QDir own(m_folder.filePath(
                QString("%1.files/%2").arg(stem, QString::number(copies.size() + 1))));
            const QString copy
                = copyWithCompanions(toQString(file), file == item.settings->text("sky"), own);
            copies[file] = m_folder.relativeFilePath(copy).toStdString();
        }
        return copies.contains(file) ? copies[file] : std::string();
    });
    QString path = m_folder.filePath(stem + ".tide");
    writeFile(path, writeScene(kept));
    return path;
}

Scene Library::read(const QString& item, const Catalogue& catalogue)
{
    const std::string text = readSceneText(item).toStdString();
    return withPaths(
        at(item.toStdString(), [&] { return readScene(text, catalogue); }),
        [&](const std::string& file) {
            return QDir::cleanPath(pathFrom(QFileInfo(item).absoluteDir(), file)).toStdString();
        });
}

QString Library::pictureOf(const QString& item)
{
    return QFileInfo(item).dir().filePath(QFileInfo(item).completeBaseName() + ".png");
}

Vec3 footOf(const Scene& item)
{
    const Bounds box = gridOf(*item.domains.front()).bounds();
    return {box.middle().x, box.low.y, box.middle().z};
}

Scene withLookOf(Scene scene, const Scene& source)
{
    for (const Property& property : sceneKind().properties)
        if (property.effect == Effect::Look && property.key != "name")
            scene = withValue(std::move(scene), sceneKind().name, property.key,
                              source.settings->get(property.key));
    return scene;
}

} // namespace tw
