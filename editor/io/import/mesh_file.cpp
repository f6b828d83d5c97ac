#include "editor/io/import/mesh_file.h"

#include "core/base/color.h"
#include "core/base/hash.h"
#include "editor/io/files.h"
#include "editor/io/import/coats.h"
#include "editor/io/import/gltf_file.h"
#include "editor/io/import/imports.h"
#include "editor/io/import/mesh_screening.h"

#include <ImathBox.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <unordered_map>

namespace tw {
namespace {

Imath::Box3d boundsOf(const RawMesh& mesh)
{
    Imath::Box3d bounds;
    for (const Triangle& triangle : mesh.triangles) {
        for (const uint32_t corner : triangle) {
            if (!std::isfinite(float(mesh.points[corner].length2())))
                throw InputError("a vertex is not a finite point");
            bounds.extendBy(mesh.points[corner]);
        }
    }
    if (bounds.isEmpty() || bounds.size() == Imath::V3d(0))
        throw InputError("it has no triangles");
    return bounds;
}

struct Paint {
    Vec3 color = Vec3::all(1);
    int32_t texture = -1;
};

// Of an OBJ's materials, by their index.
std::vector<Paint> paintsOf(const ScreenedMesh& file, const QDir& folder, RawMesh& mesh)
{
    std::map<std::string, ObjMaterial> known;
    for (const std::string& library : file.libraries)
        if (const QString path = pathFrom(folder, library);
            QFileInfo(path).isFile() && QFileInfo(path).isReadable()) {
            known.merge(readMaterialLibrary(readFile(path)));
            mesh.companions.push_back(path.toStdString());
        } else if (!file.materials.empty()) {
            mesh.caveats.push_back("is drawn without its materials, since " + library
                                   + " is missing");
        }
    std::vector<Paint> paints;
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

void addCoat(RawMesh& mesh, const aiMesh& part, const Paint& paint)
{
    mesh.isColored |= part.HasVertexColors(0);
    for (unsigned v = 0; v < part.mNumVertices; ++v) {
        const aiVector3D uv = part.HasTextureCoords(0) && paint.texture >= 0
                                  ? part.mTextureCoords[0][v]
                                  : aiVector3D();
        const aiColor4D own = part.HasVertexColors(0) ? part.mColors[0][v] : aiColor4D(1);
        mesh.coat.corners.push_back(
            {uv.x, 1 - uv.y, coatColor(exactlyLinear({own.r, own.g, own.b}) * paint.color)});
    }
    mesh.coat.parts.push_back({uint32_t(mesh.triangles.size()), paint.texture});
}

RawMesh readWithAssimp(const QString& path, const QString& format)
{
    const ScreenedMesh file = (format == "obj"   ? screenObj
                               : format == "stl" ? screenStl
                                                 : screenPly)(readFile(path));
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(
        file.bytes.data(), file.bytes.size(),
        aiProcess_ValidateDataStructure | aiProcess_Triangulate, qPrintable(format));
    if (!scene)
        throw InputError("it has no triangles, or is not a valid " + format.toUpper().toStdString()
                         + " file");

    RawMesh mesh{.caveats = file.caveats};
    const std::vector<Paint> paints = paintsOf(file, QFileInfo(path).absoluteDir(), mesh);
    for (unsigned m = 0; m < scene->mNumMeshes; ++m) {
        const aiMesh& part = *scene->mMeshes[m];
        const auto first = uint32_t(mesh.points.size());
        for (unsigned v = 0; v < part.mNumVertices; ++v)
            mesh.points.emplace_back(part.mVertices[v].x, part.mVertices[v].y, part.mVertices[v].z);
        for (unsigned f = 0; f < part.mNumFaces; ++f)
            if (const aiFace& face = part.mFaces[f]; face.mNumIndices == 3)
                mesh.triangles.push_back(
                    {first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
        bool isNamed = false;
        const size_t material
            = QByteArray(scene->mMaterials[part.mMaterialIndex]->GetName().C_Str())
                  .toUInt(&isNamed);
        addCoat(mesh, part, isNamed && material < paints.size() ? paints[material] : Paint{});
    }
    // Only a file that stores single precision is still far away.
    const Imath::Box3d bounds = boundsOf(mesh);
    if (bounds.center().length() * std::numeric_limits<float>::epsilon()
        > bounds.size().length() / 1000)
        mesh.caveats.emplace_back("lies so far from the origin that its numbers have lost detail; "
                                  "export it again nearer the origin");
    return mesh;
}

// Into the cube from -0.5 to 0.5, with the corners that then coincide as one point.
Import fitted(const RawMesh& raw)
{
    checkTriangleCount(raw.triangles.size());
    const Imath::Box3d bounds = boundsOf(raw);
    const auto toVec3 = [](const Imath::V3d& v) {
        return Vec3{float(v.x), float(v.y), float(v.z)};
    };
    Import mesh;
    mesh.size = max(toVec3(bounds.size()), Vec3::all(1e-4f * largest(toVec3(bounds.size()))));
    mesh.caveats = raw.caveats;
    mesh.companions = raw.companions;

    const auto hash = [](Vec3 point) { return size_t(Hasher().add(point).value()); };
    std::unordered_map<Vec3, uint32_t, decltype(hash)> indices(raw.triangles.size());
    const auto indexOf = [&](uint32_t corner) {
        const Vec3 point = toVec3(raw.points[corner] - bounds.center()) / mesh.size;
        const auto [found, added] = indices.try_emplace(point, uint32_t(mesh.points.size()));
        if (added)
            mesh.points.push_back(point);
        return found->second;
    };
    mesh.triangles.reserve(raw.triangles.size());
    for (const Triangle& triangle : raw.triangles)
        mesh.triangles.push_back(
            {indexOf(triangle[0]), indexOf(triangle[1]), indexOf(triangle[2])});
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

Import readMeshFile(const QString& path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    return fitted(format.startsWith("gl") ? readGltfFile(path) : readWithAssimp(path, format));
}

} // namespace tw
