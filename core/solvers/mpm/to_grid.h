#pragma once

#include "core/colliders/cut_cells_2d.h"
#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/particles.h"

namespace tw::mpm {

/// The particles by bands of rows. No two even bands touch the same node, nor two odd ones.
struct Bands {
    std::vector<int32_t> order, ends;
    std::vector<int32_t> places; ///< Scratch of the sort.
    std::vector<uint8_t> occupied; ///< For each block.
};

/// Puts the particles in the order of their cells, which keeps each band's together in memory.
void sortParticles(Particles& particles, Bands& bands, const Layout& layout);

/// The particle-to-grid transfer (P2G) of the affine particle-in-cell method (APIC: Jiang and
/// others 2015), with quadratic B-splines on the 3 by 3 nearest faces across each axis. It fills
/// all of the grid that describes the liquid, and clears `elastic`.
void transferToGrid(Grid& grid, const Particles& particles, Bands& bands, const CutCells2D& walls,
                    float viscosity);

/// Adds to `elastic` and the velocity what the particles' elastic stress does in a time, given over
/// the cell size.
void applyStress(Grid& grid, const Particles& particles, const Bands& bands, float secondsPerMetre);

} // namespace tw::mpm
