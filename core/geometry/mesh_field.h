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
Bake bakeMesh(const Import& mesh, Vec3 size, MeshFill fill, float resolution = meshResolution);

/// Gives signs to the distances to some triangles. Gaps narrower than twice `gap` count as closed.
void signDistances(DistanceField& field, MeshFill fill, float gap);

/// Both sides are drawn, since nothing says which is the outer one. See `forCoatedCorners`.
Mesh withBacks(Mesh mesh);

} // namespace tw
