#pragma once

#include "core/colliders/cut_cells_2d.h"
#include "core/solvers/mpm/grid.h"

namespace tw::mpm {

struct ViscosityScratch {
    /// It follows the grid's active set.
    explicit ViscosityScratch(Grid& grid)
        : blocks(grid.active)
    {
    }

    BlockSet& blocks;
    BlockFaces stretching{
        blocks}; ///< Resistance to stretching along each axis, at the cells' centres.
    BlockFaces inertia{blocks}; ///< Mass, and the grip of walls.
    BlockFaces inverse{blocks}, residual{blocks}, direction{blocks}, product{blocks};
    BlockField shearing{blocks}; ///< Resistance to shear, at the cells' low corners.
};

/// Applies the whole viscous stress implicitly (Batty and Bridson 2008), so a thick liquid turns as
/// one piece and a falling thread of it folds. `amount` is the time over the square of the cell
/// size.
void applyViscosity(Grid& grid, const CutCells2D& walls, ViscosityScratch& scratch, float amount);

} // namespace tw::mpm
