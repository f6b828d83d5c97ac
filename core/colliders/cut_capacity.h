#pragma once

#include "core/colliders/cut_cells_3d.h"

namespace tw {

/// Weighs imaginary water that fills all open space exactly as real particles are weighed, which
/// gives the capacity, open volume and own volume of the cells of `blocks`. `around` holds those
/// blocks and the cells next to them.
void findCapacity(CutCells3D& grid, const std::vector<Block>& blocks, const BlockSet& around);

} // namespace tw
