#include "editor/exchange/mesh_file.h"

#include "core/base/input_error.h"
#include "core/base/pose.h"

#include <QFile>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace tw {
namespace {

constexpr size_t mostTriangles = 5000000;

} // namespace

Import readMeshFile(const QString& path)
{
    Assimp::Importer importer;
    // Only places are wanted, and vertices are joined only if all that they have is the same.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                ~(aiComponent_MESHES | aiComponent_MATERIALS));
    const aiScene* scene = importer.ReadFile(
        QFile::encodeName(path).toStdString(),
        aiProcess_ValidateDataStructure | aiProcess_RemoveComponent | aiProcess_Triangulate
            | aiProcess_PreTransformVertices | aiProcess_JoinIdenticalVertices);
    if (!scene)
        throw InputError(importer.GetErrorString());

    Import mesh;
    Bounds bounds;
    for (unsigned m = 0; m < scene->mNumMeshes; ++m) {
        const aiMesh& part = *scene->mMeshes[m];
        const auto first = uint32_t(mesh.points.size());
        for (unsigned v = 0; v < part.mNumVertices; ++v)
            mesh.points.push_back({part.mVertices[v].x, part.mVertices[v].y, part.mVertices[v].z});
        for (unsigned f = 0; f < part.mNumFaces; ++f)
            if (const aiFace& face = part.mFaces[f]; face.mNumIndices == 3)
                mesh.triangles.push_back(
                    {first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
    }
    if (mesh.triangles.size() > mostTriangles)
        throw InputError("it has more than the limit of 5 million triangles");
    for (const Triangle& triangle : mesh.triangles) {
        for (const uint32_t corner : triangle) {
            if (!std::isfinite(dot(mesh.points[corner], mesh.points[corner])))
                throw InputError("a vertex is not a finite point");
            bounds = bounds.joined(mesh.points[corner]);
        }
    }
    if (bounds.empty() || largest(bounds.size()) == 0)
        throw InputError("it has no triangles");
    mesh.size = max(bounds.size(), Vec3::all(1e-4f * largest(bounds.size())));
    for (Vec3& point : mesh.points)
        point = (clamp(point, bounds.low, bounds.high) - bounds.middle()) / mesh.size;
    return mesh;
}

} // namespace tw
