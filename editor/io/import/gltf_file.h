#pragma once

#include "editor/io/import/raw_mesh.h"
#include "editor/io/import/read_watch.h"

#include <QString>

namespace tw {

/// The default scene of a .gltf or .glb file. Throws InputError with the cause.
RawMesh readGltfFile(const QString& path, ReadWatch& watch);

} // namespace tw
