#include "editor/io/destination.h"

#include "core/scene/scene_file.h"
#include "editor/io/import/imports.h"
#include "editor/io/scene_source.h"

#include <filesystem>

namespace tw {
namespace {

constexpr int mostNamesListed = 5;

std::string listOf(const QStringList& names)
{
    const QString more = names.size() > mostNamesListed
                             ? QString(" and %1 more").arg(names.size() - mostNamesListed)
                             : QString();
    return (names.mid(0, mostNamesListed).join(", ") + more).toStdString();
}

// Null if nothing would be lost.
const char* lossAt(const Destination& destination, Contents contents)
{
    const QFileInfo old(destination.path);
    if (!old.isFile())
        return nullptr;
    if (isAmong(destination.path, destination.inputs))
        return "this is the input, or a file that it reads";
    const std::string bytes = old.isReadable() ? readSceneText(old.filePath()).toStdString() : "";
    if (sceneIsNewer(bytes) || packIsNewer(bytes))
        return "this is from a newer version of Tidewright";
    // By its name too, since a scene with a typing mistake is still someone's work.
    if (contents != Contents::Scene && (old.suffix().toLower() == "tide" || looksLikeScene(bytes)))
        return "this is a scene";
    return contents != Contents::Pack && looksLikePack(bytes) ? "this is a pack" : nullptr;
}

} // namespace

ForeignFiles::ForeignFiles(const QString& folder, const QStringList& fileNames)
    : InputError(folder.toStdString() + ": this would replace " + listOf(fileNames)
                 + ", which no earlier export is known to have left like that; choose another "
                   "place, or give --force")
    , names(fileNames)
{
}

QStringList inputsOf(const Scene& scene, const QString& sceneFile)
{
    QStringList inputs{sceneFile};
    for (const EntityPtr& object : scene.entities())
        for (const std::string& key : object->pathKeys())
            inputs << pathFrom(QFileInfo(sceneFile).dir(), object->get<std::string>(key));
    for (const auto& entry : scene.imports)
        for (const std::string& companion : entry.second->companions)
            inputs << QString::fromStdString(companion);
    inputs.removeDuplicates();
    return inputs;
}

bool isAmong(const QString& path, const QStringList& files)
{
    return std::any_of(files.begin(), files.end(), [&](const QString& file) {
        std::error_code missing;
        return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                           QFileInfo(file).filesystemFilePath(), missing);
    });
}

QString checkedPath(const Destination& destination, Contents contents)
{
    if (const char* loss = lossAt(destination, contents))
        throw InputError(destination.path.toStdString() + ": " + loss
                         + ", so it is not replaced; choose another name");
    return destination.path;
}

} // namespace tw
