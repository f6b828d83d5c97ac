#pragma once

#include "core/geometry/bake.h"
#include "core/geometry/grid_box.h"
#include "core/geometry/shape.h"

namespace tw {

/// The free space of a domain that water would fill from `seed` up to the y of `level`, in the
/// tank's frame. Its field is empty if the seed is in a solid, or outside the domain.
Bake floodFill(const GridBox& domain, const std::vector<Region>& solids, Vec3 seed, float level);

} // namespace tw
