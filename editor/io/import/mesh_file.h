#pragma once

#include "core/geometry/import.h"
#include "editor/io/import/read_watch.h"

#include <QString>

namespace tw {

/// The triangles and the model of a glTF, GLB, FBX, OBJ, STL or PLY file. Throws InputError with
/// the cause.
Import readMeshFile(const QString& path, ReadWatch& watch);

} // namespace tw
