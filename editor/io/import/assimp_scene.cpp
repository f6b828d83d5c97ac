#include "editor/io/import/assimp_scene.h"

#include "core/base/color.h"
#include "editor/io/import/coats.h"

#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>

namespace tw {
namespace {

class AssimpProgress final : public Assimp::ProgressHandler {
public:
    explicit AssimpProgress(ReadWatch& watch)
        : m_watch(watch)
    {
    }

    bool Update(float share) override
    {
        m_watch.done = 0.3 + 0.4 * saturate(share);
        return !m_watch.isCancelled;
    }

private:
    ReadWatch& m_watch;
};

} // namespace

const aiScene* readWithAssimp(Assimp::Importer& importer, std::string_view bytes,
                              const char* format, unsigned steps, ReadWatch& watch)
{
    watch.report(0.3);
    importer.SetProgressHandler(new AssimpProgress(watch)); // It takes it over.
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(),
                                                       steps | aiProcess_Triangulate, format);
    watch.report(0.7);
    return scene;
}

ModelBuilder::Primitive primitiveOf(const aiMesh& mesh, const MeshPaint& paint)
{
    ModelBuilder::Primitive primitive{.texture = paint.texture};
    for (unsigned v = 0; v < mesh.mNumVertices; ++v) {
        const aiVector3D uv = mesh.HasTextureCoords(0) && paint.texture >= 0
                                      && mesh.mTextureCoords[0][v].Length() < 1e7f
                                  ? mesh.mTextureCoords[0][v]
                                  : aiVector3D();
        const aiColor4D own = mesh.HasVertexColors(0) ? mesh.mColors[0][v] : aiColor4D(1);
        primitive.points.emplace_back(mesh.mVertices[v].x, mesh.mVertices[v].y,
                                      mesh.mVertices[v].z);
        primitive.corners.push_back(
            {uv.x, 1 - uv.y, coatColor(exactlyLinear({own.r, own.g, own.b}) * paint.color)});
    }
    for (unsigned f = 0; f < mesh.mNumFaces; ++f)
        if (const aiFace& face = mesh.mFaces[f]; face.mNumIndices == 3)
            primitive.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    return primitive;
}

} // namespace tw
