#include "editor/io/import/mesh_file.h"

#include "core/base/hash.h"
#include "editor/io/files.h"
#include "editor/io/import/assimp_scene.h"
#include "editor/io/import/coats.h"
#include "editor/io/import/fbx_file.h"
#include "editor/io/import/gltf_file.h"
#include "editor/io/import/imports.h"
#include "editor/io/import/mesh_screening.h"

#include <ImathBox.h>
#include <assimp/postprocess.h>

namespace tw {
namespace {

Imath::Box3d boundsOf(const RawMesh& mesh)
{
    Imath::Box3d bounds;
    for (const Triangle& triangle : mesh.triangles) {
        for (const uint32_t corner : triangle) {
            if (!std::isfinite(float(mesh.points[corner].length2())))
                throw InputError(Wording::tr("a vertex is not a finite point"));
            bounds.extendBy(mesh.points[corner]);
        }
    }
    // What is animated may grow from nothing.
    if (bounds.isEmpty() || (bounds.size() == Imath::V3d(0) && mesh.model.clips.empty()))
        throw InputError(Wording::tr("it has no triangles"));
    return bounds;
}

// Of an OBJ's materials, by their index.
std::vector<MeshPaint> paintsOf(const ScreenedMesh& file, const QDir& folder, RawMesh& mesh)
{
    std::map<std::string, ObjMaterial> known;
    for (const std::string& library : file.libraries)
        if (const QString path = pathFrom(folder, library);
            QFileInfo(path).isFile() && QFileInfo(path).isReadable()) {
            known.merge(readMaterialLibrary(readFile(path)));
            mesh.companions.push_back(path.toStdString());
        } else if (!file.materials.empty()) {
            mesh.caveats.push_back(
                Wording::tr("is drawn without its materials, since %1 is missing", {library}));
        }
    std::vector<MeshPaint> paints;
    paints.reserve(file.materials.size());
    std::map<std::string, int32_t> textures{{"", -1}};
    for (const std::string& name : file.materials) {
        const ObjMaterial& material = known[name];
        if (const QString path = pathFrom(folder, material.texture);
            !textures.contains(material.texture)) {
            textures[material.texture]
                = addTexture(mesh, QFileInfo(path).isFile() ? QImage(path) : QImage(),
                             QString::fromStdString(material.texture));
            mesh.companions.push_back(path.toStdString());
        }
        const int32_t texture = textures[material.texture];
        paints.push_back(
            {texture < 0 ? material.color.value_or(Vec3::all(0.8f)) : Vec3::all(1), texture});
        mesh.isColored |= material.color || texture >= 0;
    }
    return paints;
}

// An OBJ, STL or PLY file, which has no unit, and at most some objects side by side.
RawMesh readPlainMesh(const QString& path, const QString& format, ReadWatch& watch)
{
    watch.report(0.05);
    const ScreenedMesh file = (format == "obj"   ? screenObj
                               : format == "stl" ? screenStl
                                                 : screenPly)(readFile(path));
    Assimp::Importer importer;
    const aiScene* scene = readWithAssimp(importer, file.bytes, qPrintable(format),
                                          aiProcess_ValidateDataStructure, watch);
    if (!scene)
        throw InputError(Wording::tr("it has no triangles, or is not a valid %1 file",
                                     {format.toUpper().toStdString()}));

    ModelBuilder builder;
    RawMesh& mesh = builder.mesh;
    mesh.caveats = file.caveats;
    mesh.origin = {file.origin[0], file.origin[1], file.origin[2]};
    const std::vector<MeshPaint> paints = paintsOf(file, QFileInfo(path).absoluteDir(), mesh);
    std::map<int, int> nodes;
    for (unsigned m = 0; m < scene->mNumMeshes; ++m) {
        const aiMesh& part = *scene->mMeshes[m];
        bool isNamed = false;
        const size_t use = QByteArray(scene->mMaterials[part.mMaterialIndex]->GetName().C_Str())
                               .toUInt(&isNamed);
        const auto [object, material]
            = isNamed && use < file.uses.size() ? file.uses[use] : std::pair(-1, -1);
        if (!nodes.contains(object))
            nodes[object]
                = builder.addNode({}, object < 0 ? "Mesh" : file.objects[size_t(object)], {});
        builder.addPrimitive(
            nodes[object],
            primitiveOf(part, material < 0 ? MeshPaint{} : paints[size_t(material)]));
        mesh.isColored |= part.HasVertexColors(0);
    }

    // Only a file that stores single precision is still far away.
    const Imath::Box3d bounds = boundsOf(mesh);
    if (bounds.center().length() * std::numeric_limits<float>::epsilon()
        > bounds.size().length() / 1000)
        mesh.caveats.emplace_back(Wording::tr("lies so far from the origin that its numbers have "
                                              "lost detail; export it again nearer the origin"));
    return std::move(mesh);
}

// Into the cube from -0.5 to 0.5, with the corners that then coincide as one point.
Import fitted(RawMesh raw, ReadWatch& watch)
{
    checkTriangleCount(raw.triangles.size());
    const Imath::Box3d bounds = boundsOf(raw);
    const auto toVec3 = [](const Imath::V3d& v) {
        return Vec3{float(v.x), float(v.y), float(v.z)};
    };
    Import mesh;
    mesh.size = max(toVec3(bounds.size()), Vec3::all(1e-4f * largest(toVec3(bounds.size()))));
    mesh.size = mesh.size == Vec3{} ? Vec3::all(1e-6f) : mesh.size;
    mesh.caveats = raw.caveats;
    mesh.companions = raw.companions;
    mesh.middle = toVec3(raw.origin + bounds.center());
    mesh.model = std::move(raw.model);
    if (!mesh.model.isValid(raw.triangles.size()))
        throw InputError(
            Wording::tr("it is damaged: its nodes, skins or animation have numbers out of range"));

    PointWelder welder(mesh.points, raw.triangles.size());
    const auto indexOf = [&](uint32_t corner) {
        return welder.indexOf(toVec3(raw.points[corner] - bounds.center()) / mesh.size);
    };
    mesh.triangles.reserve(raw.triangles.size());
    for (const Triangle& triangle : raw.triangles) {
        if (mesh.triangles.size() % 65536 == 0)
            watch.report(0.7 + 0.3 * double(mesh.triangles.size()) / double(raw.triangles.size()));
        mesh.triangles.push_back(
            {indexOf(triangle[0]), indexOf(triangle[1]), indexOf(triangle[2])});
    }
    if (raw.isColored) {
        mesh.coat = {{}, raw.coat.parts, raw.coat.textures};
        mesh.coat.corners.reserve(3 * raw.triangles.size());
        for (const Triangle& triangle : raw.triangles)
            for (const uint32_t corner : triangle)
                mesh.coat.corners.push_back(raw.coat.corners[corner]);
    }
    return mesh;
}

} // namespace

Import readMeshFile(const QString& path, ReadWatch& watch)
{
    const QString format = QFileInfo(path).suffix().toLower();
    return fitted(format.startsWith("gl") ? readGltfFile(path, watch)
                  : format == "fbx"       ? readFbxFile(path, watch)
                                          : readPlainMesh(path, format, watch),
                  watch);
}

} // namespace tw
