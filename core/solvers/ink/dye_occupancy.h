#pragma once

#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// Which channels of dye each block may hold, so that advection can pass over clear fluid. A bit
/// that is set without need costs only time: the water is the same.
struct DyeOccupancy {
    explicit DyeOccupancy(const Layout& grid)
        : layout(grid)
        , own(layout.size() / 8 + 1)
        , about(own)
    {
    }

    /// For dye that has been added to some cells. Calls for different rows may run at once.
    void mark(const Window& cells, Vec3 dye);
    /// Looks at all of the dye afresh.
    void survey(const State& state);
    /// Makes `about` from `own`.
    void dilate();

    Layout layout;
    /// A bit for each channel. The second also has the blocks to the right and above, and so all
    /// four nodes round a point.
    std::vector<uint8_t> own, about;
};

} // namespace tw::ink
