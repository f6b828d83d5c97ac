#pragma once

#include "core/geometry/distance_field.h"
#include "core/geometry/import.h"

// Unsigned distances to triangles.

namespace tw {

/// The mesh, stretched to fill a box of this size about the origin.
Surface fitted(const Import& mesh, Vec3 size);
Bounds boundsOf(const Surface& surface, const Triangle& triangle);
float triangleDistance(Vec3 point, Vec3 a, Vec3 b, Vec3 c);

/// Fills the field's values. They are exact near the triangles. Further off, nodes try the
/// triangles that are nearest to their neighbours.
void measureDistances(DistanceField& field, const Surface& surface);

} // namespace tw
