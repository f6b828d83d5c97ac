#pragma once

#include "core/grid/poisson.h"
#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

/// The pressure equation of one substep, for liquids of any densities under a free surface.
struct PressureSystem {
    explicit PressureSystem(const Layout& layout)
        : solver(layout)
        , pool(layout.size())
    {
    }

    PoissonSolver solver;
    double goal = 0; ///< The sum of squared divergences that may be left.
    std::vector<int32_t> pool; ///< For each wet cell, another to which it is joined.
    std::vector<std::pair<int32_t, int32_t>>
        sealed; ///< The pool and the cell, where a pool has no air.
};

/// Fills the grid's gain and builds the matrix. Then pushes with the last substep's `head`, so that
/// viscosity can resist that too, and only the change is left to solve for.
void anticipatePressure(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head,
                        float seconds);

/// Removes the divergence of the grid's velocity, and adds that pressure to `head`.
void project(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head, float seconds);

/// Fills the grid's shift: a move that spreads crowded cells and draws thin ones together. It
/// changes places only, so it keeps the area without stirring. Below `calmSpeed` (m/s) it eases
/// off.
void spaceOut(PressureSystem& system, Grid& grid, const Walls& walls, float calmSpeed);

} // namespace tw::mpm
