#pragma once

#include "core/numerics/layout.h"
#include "core/numerics/rigid_coupling.h"

#include <deque>

namespace tw {

/// Solves Poisson's equation on the water's cells by PCG, preconditioned with one multigrid V-cycle
/// (MGPCG: McAdams, Sifakis and Teran 2010). Coarse grids sum the couplings of fine ones, so they
/// know every cut cell and thin wall without seeing any geometry.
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
        BlockFaces coupling{blocks}; ///< Between a cell and the one before it.
        BlockField dirichlet{blocks}; ///< The part of the diagonal that ties a cell to the air.
        BlockField diagonal{blocks}, inverseDiagonal{blocks}; ///< Zero where there is no unknown.
        BlockField rightSide{blocks}, estimate{blocks}, spare{blocks};
        /// For each block, whether its couplings are all 1 and it has no Dirichlet term. Most are
        /// so, and then the matrix need not be read.
        std::vector<uint8_t> plain;
        std::vector<Strip> strips; ///< Of a flat grid that is nearly full.
    };

    /// Without coarse levels it is slower over long ways, but nothing at all passes a wall.
    explicit PoissonSolver(const Layout& layout, bool coarseLevels = true);

    /// Call after filling the finest level's blocks, coupling and dirichlet.
    void prepare();

    /// Improves `solution` for the finest level's `rightSide`, which ends as the residual. Stops
    /// when the residual's squares sum to `goal` or less, or to `share` of what they first did,
    /// after at least one iteration. Returns the number of iterations. The matrix includes
    /// `bodies`, but the preconditioner does not.
    int solve(double goal, int mostIterations, double share = 0,
              const RigidCoupling* bodies = nullptr);

    std::deque<Level> levels;
    BlockField solution; ///< Must start as zero where there is no unknown.
    BlockField direction;
};

} // namespace tw
