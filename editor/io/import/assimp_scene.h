#pragma once

#include "editor/io/import/model_builder.h"
#include "editor/io/import/read_watch.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace tw {

// What the readers that use Assimp share.

/// In triangles, or null if it cannot be read. It lasts as long as the importer.
const aiScene* readWithAssimp(Assimp::Importer& importer, std::string_view bytes,
                              const char* format, unsigned steps, ReadWatch& watch);

struct MeshPaint {
    Vec3 color = Vec3::all(1); ///< Linear.
    int32_t texture = -1;
};

/// Without its morphs and its skin.
ModelBuilder::Primitive primitiveOf(const aiMesh& mesh, const MeshPaint& paint);

} // namespace tw
