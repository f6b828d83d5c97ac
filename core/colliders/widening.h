#pragma once

#include "core/geometry/grid_box.h"
#include "core/geometry/shape.h"

namespace tw {

/// The region, made just wide enough along the grid's axes that it holds a cell's centre wherever
/// it lies. Otherwise a small one would slip between the centres, as it does on a cell's corner.
Region widenedFor(const GridBox& grid, const Region& region);

} // namespace tw
