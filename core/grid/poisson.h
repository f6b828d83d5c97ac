#pragma once

#include "core/grid/layout.h"

namespace tw {

/// Solves Poisson's equation on the water's cells by conjugate gradients, preconditioned with one
/// multigrid V-cycle. Coarse grids sum the couplings of fine ones, so they know every cut cell and
/// thin wall without seeing any geometry.
struct PoissonSolver {
    /// Some rows of a flat grid, which one task takes through several sweeps while they are in
    /// cache.
    struct Strip {
        int lowY = 0, highY = 0; ///< The first is even.

        Floats rows{}; ///< Scratch, with zeros round each row.
    };

    struct Level {
        explicit Level(const Layout& levelLayout);

        Layout layout;
        BlockSet blocks; ///< Those with unknowns.
        FaceField coupling; ///< Between a cell and the one before it.
        Floats leak; ///< Between a cell and the air.
        Floats diagonal, inverseDiagonal; ///< Zero where there is no unknown.
        Floats rightSide, estimate, spare;
        /// For each block, whether its couplings are all 1 and nothing leaks. Most are so, and then
        /// the matrix need not be read.
        std::vector<uint8_t> plain;
        std::vector<Strip> strips; ///< Of a flat grid that is nearly full.
    };

    /// Without coarse levels it is slower over long ways, but nothing at all passes a wall.
    explicit PoissonSolver(const Layout& layout, bool coarseLevels = true);

    /// Call after filling the finest level's blocks, coupling and leak.
    void prepare();

    /// Improves `solution` for the finest level's `rightSide`, which ends as the residual. Stops
    /// when the residual's squares sum to `goal` or less, or to `share` of what they first did,
    /// after at least one iteration. Returns the number of iterations.
    int solve(double goal, int mostIterations, double share = 0);

    std::vector<Level> levels;
    Floats solution; ///< Must start as zero where there is no unknown.
    Floats direction, product;
};

} // namespace tw
