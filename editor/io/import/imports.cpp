#include "editor/io/import/imports.h"

#include "core/base/hash.h"
#include "core/base/input_error.h"
#include "core/scene/object_type.h"
#include "editor/io/import/height_file.h"
#include "editor/io/import/mesh_file.h"
#include "editor/io/import/panorama_file.h"

#include <QDateTime>
#include <mutex>

namespace tw {
namespace {

template <class Items>
std::string_view bytesOf(const Items& items)
{
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]};
}

Import read(const QString& path, bool asPanorama)
{
    if (!asPanorama && !isMeshFile(path) && !isHeightFile(path))
        throw InputError(
            "it must be a .gltf, .glb, .obj, .stl or .ply mesh, or a .png or .exr picture");
    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString().toStdString());
    if (QFileInfo(path).size() == 0)
        throw InputError("the file is empty");
    Import import = asPanorama         ? readPanoramaFile(path)
                    : isMeshFile(path) ? readMeshFile(path)
                                       : readHeightFile(path);
    for (std::string& caveat : import.caveats)
        caveat = QFileInfo(path).fileName().toStdString().append(" ").append(caveat);
    import.digest = Hasher()
                        .addBytes(bytesOf(import.points))
                        .addBytes(bytesOf(import.triangles))
                        .add(import.map.width)
                        .addBytes(bytesOf(import.map.heights))
                        .addBytes(bytesOf(import.map.dark))
                        .addBytes(bytesOf(import.panorama.texels))
                        .value();
    Hasher coat(0);
    coat.addBytes(bytesOf(import.coat.corners)).addBytes(bytesOf(import.coat.parts));
    for (const Bitmap<Coat::Rgba>& texture : import.coat.textures)
        coat.add(texture.width).addBytes(bytesOf(texture.texels));
    import.coatDigest = coat.value();
    return import;
}

} // namespace

bool isMeshFile(const QString& path)
{
    return isMeshName(path.toStdString());
}

bool isHeightFile(const QString& path)
{
    return QStringList{"png", "exr"}.contains(QFileInfo(path).suffix().toLower());
}

bool hasPicture(const Entity& object)
{
    return isPainted(object)
           && isHeightFile(QString::fromStdString(object.get<std::string>("file")));
}

std::shared_ptr<const Import> importFile(const QString& path, bool asPanorama)
{
    struct Known {
        std::pair<QDateTime, qint64> stamp;
        std::weak_ptr<const Import> import;
    };
    static std::mutex mutex;
    static std::map<std::pair<QString, bool>, Known> known;

    const std::lock_guard lock(mutex);
    const QFileInfo file(path);
    Known& entry = known[{file.absoluteFilePath(), asPanorama}];
    std::shared_ptr<const Import> import = entry.import.lock();
    if (const std::pair stamp(file.lastModified(), file.size());
        std::exchange(entry.stamp, stamp) == stamp && import)
        return import;
    try {
        import = std::make_shared<Import>(read(path, asPanorama));
    } catch (const InputError& error) {
        import = std::make_shared<Import>(
            Import{path.toStdString() + ": " + error.what(), {}, {}, {}, {}});
    }
    entry.import = import;
    return import;
}

std::vector<std::string> filesOf(const Scene& scene)
{
    std::vector<std::string> files;
    for (const EntityPtr& object : scene.objects)
        for (const std::string& key : object->pathKeys())
            if (key != "file" || !object->is(Trait::Shaped)
                || object->get<std::string>("shape") == "mesh" || hasPicture(*object))
                files.push_back(object->get<std::string>(key));
    if (const std::string sky = scene.timing().sky; !sky.empty())
        files.push_back(sky);
    return files;
}

QString pathFrom(const QDir& folder, const std::string& file)
{
    return folder.filePath(QString::fromStdString(file).replace('\\', '/'));
}

Scene withImports(Scene scene, const QDir& folder)
{
    Imports imports;
    for (const std::string& file : filesOf(scene))
        imports[file]
            = importFile(pathFrom(folder, file), file == scene.settings->get<std::string>("sky"));
    scene.imports = std::move(imports);
    return scene;
}

} // namespace tw
