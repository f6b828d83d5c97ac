#include "editor/io/import/imports.h"

#include "core/base/hash.h"
#include "core/base/input_error.h"
#include "core/pack/model_records.h"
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

Import read(const QString& path, bool asPanorama, ReadWatch& watch)
{
    if (!asPanorama && !isMeshFile(path) && !isHeightFile(path))
        throw InputError(Wording::tr("it must be a .gltf, .glb, .fbx, .obj, .stl or .ply mesh, or "
                                     "a .png, .exr, .tif or .raw picture"));
    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString().toStdString());
    if (QFileInfo(path).size() == 0)
        throw InputError(Wording::tr("the file is empty"));
    Import import = asPanorama         ? readPanoramaFile(path)
                    : isMeshFile(path) ? readMeshFile(path, watch)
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
    for (const auto& texture : import.coat.textures)
        coat.add(texture->width).addBytes(bytesOf(texture->texels));
    import.coatDigest = coat.value();
    if (!import.triangles.empty()) {
        ByteWriter model;
        listModel(model, std::as_const(import));
        import.modelDigest = Hasher().addBytes(model.take()).value();
    }
    return import;
}

using Stamp = std::pair<QDateTime, qint64>;

// `file` keeps the time and the size that it first saw, so a change during a read is not missed.
std::shared_ptr<const Import> recall(const QFileInfo& file, bool asPanorama,
                                     const std::shared_ptr<const Import>& learnt = {})
{
    static std::mutex mutex;
    static std::map<std::pair<QString, bool>, std::pair<Stamp, std::weak_ptr<const Import>>> known;
    const Stamp stamp(file.lastModified(), file.size());
    const std::lock_guard lock(mutex);
    auto& entry = known[{file.absoluteFilePath(), asPanorama}];
    if (learnt)
        entry = {stamp, learnt};
    return entry.first == stamp ? entry.second.lock() : nullptr;
}

} // namespace

bool isMeshFile(const QString& path)
{
    return isMeshName(path.toStdString());
}

bool isHeightFile(const QString& path)
{
    return QString(heightPatterns).split(' ').contains("*." + QFileInfo(path).suffix().toLower());
}

bool hasPicture(const Entity& object)
{
    return isPainted(object)
           && isHeightFile(QString::fromStdString(object.get<std::string>("file")));
}

std::shared_ptr<const Import> knownImport(const QString& path, bool asPanorama)
{
    return recall(QFileInfo(path), asPanorama);
}

std::shared_ptr<const Import> importFile(const QString& path, bool asPanorama, ReadWatch& watch)
{
    const QFileInfo file(path);
    std::shared_ptr<const Import> import = recall(file, asPanorama);
    try {
        import = import ? import : std::make_shared<Import>(read(path, asPanorama, watch));
    } catch (const InputError& error) {
        import = std::make_shared<Import>(
            Import{path.toStdString() + ": " + error.what(), {}, {}, {}, {}});
    } catch (const std::bad_alloc&) {
        import = std::make_shared<Import>(Import{
            path.toStdString() + ": " + Wording::tr("it does not fit in memory"), {}, {}, {}, {}});
    } catch (const ReadWatch::Cancelled&) {
        return nullptr;
    }
    return recall(file, asPanorama, import);
}

std::shared_ptr<const Import> importFile(const QString& path, bool asPanorama)
{
    ReadWatch unwatched;
    return importFile(path, asPanorama, unwatched);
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
        if (!imports.contains(file))
            imports[file] = importFile(pathFrom(folder, file),
                                       file == scene.settings->get<std::string>("sky"));
    scene.imports = std::move(imports);
    return scene;
}

} // namespace tw
