#pragma once

#include "core/grid/poisson.h"
#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// The pressure equation of one substep.
struct PressureSystem {
    struct ChamberTally {
        int wetCells = 0;
        double sum = 0;
    };

    explicit PressureSystem(const Layout& layout)
        : solver(layout)
    {
    }

    PoissonSolver solver;
    std::vector<ChamberTally> tallies; ///< Empty unless some chamber is full to the brim.
    double goal = 0; ///< The sum of squared divergences that may be left.
};

/// Builds the matrix from the grid's surface and the solids.
void assemblePressure(PressureSystem& system, const MacGrid& grid, const SolidGrid& solids);

/// Removes the divergence of the grid's velocity. `head` is pressure / (density * cell size) in
/// m/s²: the last substep's as a first guess, and then this one's. Returns the iterations taken.
int project(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, Floats& head,
            float seconds);

/// Pushes with the pressure that viscosity called for in the last substep, so that viscosity can
/// resist it too. Otherwise a thick liquid would slip along the walls as it is pushed.
void anticipate(PressureSystem& system, MacGrid& grid, Floats& viscousHead, float seconds);

/// Removes what divergence viscosity has left, and adds that pressure to `viscousHead`.
void projectAgain(PressureSystem& system, MacGrid& grid, const SolidGrid& solids,
                  Floats& viscousHead, float seconds);

/// Fills the grid's shift: a move that spreads crowded cells and draws thin ones together. It
/// changes positions only, so it keeps the volume without stirring the water. Below
/// `calmSpeed` (m/s) it eases off.
void spaceOut(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, float calmSpeed);

} // namespace tw::flip
