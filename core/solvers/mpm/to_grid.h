#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/mpm_state.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

/// The particles by bands of rows. No two even bands touch the same node, nor two odd ones.
struct Bands {
    static constexpr int rows = 8;

    std::vector<int32_t> order, ends;
    std::vector<uint8_t> occupied; ///< For each block.
};

/// Puts the particles in the order of their cells, which keeps each band's together in memory.
void sortParticles(Particles& particles, Particles& spare, Bands& bands, const Layout& layout);

/// Fills the grid's active set, weight, mass, viscosity, wetness and depth, and `before` with the
/// velocity, and clears `elastic`. Each particle gives to the 3 by 3 nearest faces across each
/// axis, with quadratic weights and its velocity's slopes.
void transferToGrid(Grid& grid, const State& state, Bands& bands, const Walls& walls,
                    float viscosity);

/// Adds to `elastic` what the particles' elastic stress does in a time, given over the cell size.
void applyStress(Grid& grid, const State& state, const Bands& bands, float secondsPerMetre);

} // namespace tw::mpm
