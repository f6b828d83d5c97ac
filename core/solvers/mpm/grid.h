#pragma once

#include "core/numerics/liquid_grid.h"

namespace tw::mpm {

/// Its face weights are in cells of liquid, and not in particles.
struct Grid : LiquidGrid {
    explicit Grid(const Layout& gridLayout)
        : LiquidGrid(gridLayout, true)
    {
    }

    /// While particles are gathered: each face's weight, mass, momentum and viscosity, side by
    /// side.
    BlockFaces sums{active, 4};
    BlockFaces elastic{active}; ///< What elastic stress adds in this substep, in m/s.
    BlockFaces lightness{active}; ///< Water's density over the liquid's.
    BlockFaces spare{active};
};

} // namespace tw::mpm
