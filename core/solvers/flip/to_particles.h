#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/particles/particle_set.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

struct Advection {
    float dt = 0;
    float retained = 0; ///< The share of its own velocity that a particle keeps: the FLIP ratio.
    float restored = 0; ///< The share of the rest in which only noise is damped, and no wave.
    float speedLimit = 0; ///< m/s
    float viscosity = 0; ///< m²/s of the domain, to which each liquid adds its own.
    float smoothing
        = 0; ///< dt times the square of the grid's highest wavenumber, or 0 if nothing is viscous.
};

/// Fills the grid's transfer, least wetness and acceleration.
void prepareTransferBack(MacGrid& grid, const CutCells3D& cut, const Advection& advection,
                         float kickDt);

/// The grid-to-particle transfer (G2P), as a blend of FLIP and PIC. It writes to `moved` where the
/// flow takes each particle, to second order in time. Drops in flight ignore the grid's flow and
/// just fall.
void transferToParticles(ParticleSet& particles, const MacGrid& grid, const CutCells3D& cut,
                         const std::vector<Side>& sides, const Advection& advection);

} // namespace tw::flip
