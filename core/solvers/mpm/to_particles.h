#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/mpm_state.h"

namespace tw::mpm {

struct HandBack {
    float seconds, kickSeconds;
    float cell; ///< Metres.
    float retained; ///< The share of its own velocity, beyond what the grid can see, that a
                    ///< particle keeps.
    float speedLimit;
    bool stretches; ///< Whether any liquid is elastic.
    /// Cells by which a particle twice as dense as its surroundings sinks through them. Without
    /// it, drops smaller than a cell would never find their own layer.
    Vec3 settling;
};

/// Gives the particles the grid's velocity and its slopes, and fills `moves` with the cells that
/// each would go if there were no walls. Returns the top speed.
float transferToParticles(Particles& particles, PlaneField& moves, const Grid& grid,
                          const HandBack& handBack);

} // namespace tw::mpm
