#pragma once

#include "core/geometry/import.h"

#include <QString>

namespace tw {

/// All the triangles of a glTF, GLB, OBJ, STL or PLY file. Throws InputError with the cause.
Import readMeshFile(const QString& path);

} // namespace tw
