#include "editor/io/scene_source.h"

#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"

namespace tw {

QByteArray readSceneText(const QString& path)
{
    return readFile(path, qint64(longestSceneText) + 1);
}

Pack loadSceneOrPack(const QString& path, const Catalogue& catalogue, BakeCache& bakes)
{
    if (BakeManifest::read(path))
        return loadSceneOrPack(sceneFileOf(path), catalogue, bakes);
    if (QFileInfo(path).isDir())
        throw InputError(path.toStdString()
                         + ": this is a folder, and has no bake.json to make it a bake");
    QByteArray file = readSceneText(path);
    if (size_t(file.size()) > longestSceneText && looksLikePack(file.first(16).toStdString()))
        file = readFile(path);
    const std::string_view bytes(file.constData(), size_t(file.size()));
    return at(path.toStdString(), [&] {
        if (looksLikePack(bytes) || path.endsWith(".tidepack", Qt::CaseInsensitive))
            return readPack(bytes, catalogue, bakes);
        return Pack{withImports(readScene(bytes, catalogue), QFileInfo(path).dir()), {}};
    });
}

} // namespace tw
