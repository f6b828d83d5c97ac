#pragma once

#include "core/colliders/cut_cells_2d.h"
#include "core/solvers/mpm/grid.h"

namespace tw::mpm {

/// Gives the two layers of faces round the liquid its velocity, with their own elastic part, and
/// lets those within walls slide but not enter. Drops in flight keep what they have. A liquid much
/// more viscous than `clinging` (m²/s) does not slide on walls that grip. It overwrites the shift.
void extrapolate(Grid& grid, const CutCells2D& walls, float clinging);

} // namespace tw::mpm
