#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particles.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

struct Advection {
    float seconds = 0;
    float retained = 0; ///< The share of its own velocity that a particle keeps: the FLIP ratio.
    float speedLimit = 0; ///< m/s
};

/// Fills the grid's handBack and path, and `acceleration` with the water's own in m/s².
void prepareHandBack(MacGrid& grid, const SolidGrid& solids, const Advection& advection,
                     FaceField& acceleration, float kickSeconds);

/// Hands the grid's change in velocity to the particles, and writes to `moved` where the flow
/// takes them (by the midpoint rule). Drops in flight ignore the grid's flow and just fall.
void transferToParticles(Particles& particles, std::array<Floats, 3>& moved, const MacGrid& grid,
                         const SolidGrid& solids, const std::vector<Side>& sides,
                         const Advection& advection);

struct Speeds {
    float top = 0, rootMeanSquare = 0;
};

Speeds measureSpeeds(const Particles& particles);

} // namespace tw::flip
