#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/particles.h"

namespace tw::mpm {

struct Advection {
    float dt, kickDt;
    float cell; ///< Metres.
    float retained; ///< The share of its own velocity, beyond what the grid can see, that a
                    ///< particle keeps.
    float speedLimit;
    bool stretches; ///< Whether any liquid is elastic.
    /// Cells by which a particle twice as dense as its surroundings sinks through them. Without
    /// it, drops smaller than a cell would never find their own layer.
    Vec3 settling;
};

/// The grid-to-particle transfer (G2P): gives each particle the grid's velocity and its affine
/// matrix, and fills `moved` with the cells that it would go if there were no walls.
void transferToParticles(Particles& particles, const Grid& grid, const Advection& advection);

} // namespace tw::mpm
