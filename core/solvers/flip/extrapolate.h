#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

/// Carries the water's velocity two faces into the air and into solids, where particles near the
/// edge will look for it, and then lets no part of it point into a solid.
void extrapolate(MacGrid& grid, const CutCells3D& cut);

} // namespace tw::flip
