#pragma once

#include "editor/io/import/raw_mesh.h"

#include <QString>

namespace tw {

/// The triangles of a .gltf or .glb file's default scene, at rest. Throws InputError with the
/// cause.
RawMesh readGltfFile(const QString& path);

} // namespace tw
