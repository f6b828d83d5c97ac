#pragma once

#include "core/geometry/bake.h"
#include "core/geometry/import.h"

namespace tw {

/// What counts as the inside of a mesh. Its triangles hold water from both sides in any case.
enum class MeshFill {
    Auto, ///< What is sealed once small gaps are closed.
    Solid, ///< Also what it wraps round on five sides of six.
    Shell, ///< Nothing.
};

constexpr float meshResolution = 96; ///< Cells of a mesh's own field along its longest side.

/// Triangles that are fitted to `size`. They may be open, inside out or tangled.
Bake bakeMesh(const Import& mesh, Vec3 size, MeshFill fill);

} // namespace tw
