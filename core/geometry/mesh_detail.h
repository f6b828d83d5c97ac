#pragma once

#include "core/geometry/mesh_field.h"

namespace tw {

/// Where, and how finely, a mesh is baked again for the water.
struct DetailPlan {
    Bounds area; ///< In the mesh's frame.
    float cell = 0;
};

/// The whole mesh at `cell` if that is not too large, and otherwise its part near `wanted`, more
/// coarsely if it must be. Small changes of `wanted` give the same plan.
DetailPlan planDetail(const Import& mesh, Vec3 size, const Bounds& wanted, float cell);

/// A narrow-band signed distance field of the mesh, on all threads. `whole` is the field that
/// bakeMesh gave. Space that is open to the outside is free, and so is a room that the triangles do
/// not wind round, such as one between walls with a thickness.
SparseField bakeDetail(const Import& mesh, Vec3 size, MeshFill fill, const DistanceField& whole,
                       const DetailPlan& plan);

} // namespace tw
