#pragma once

#include "core/numerics/liquid_grid.h"

namespace tw::flip {

constexpr float particlesPerCell = 8;

struct MacGrid : LiquidGrid {
    explicit MacGrid(const Layout& gridLayout)
        : LiquidGrid(gridLayout, false)
    {
    }

    BlockField spread{active},
        spreadKnown{active}; ///< One component, between the two passes of extrapolation.

    /// Four for each cell: particles, their density as a share of water's, and that times m²/s. It
    /// is empty where all liquid is alike.
    BlockField blend{active, 0};

    BlockField carrier{active, 0}; ///< What whitewater reads. Empty until there is some.

    /// Pairs, so that one short load fetches two values from two neighbours: what to add to a
    /// particle's retained velocity, and the cells to move.
    BlockFaces transfer{active, 2};
    BlockField leastWetness{active}; ///< Of each bin's eight corners.

    /// m/s², to bring measured velocities up to the frame's time. This alone is part of the state.
    BlockFaces acceleration{active};
};

} // namespace tw::flip
