#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particle_sort.h"

// For liquids other than plain water. The particles must have been sorted, and must have liquids.

namespace tw::flip {

/// Fills the grid's density, faceMass and viscosity, after the transfer to it. `viscosity` is the
/// domain's.
void weighLiquids(MacGrid& grid, const ParticleSet& particles, const Bins& bins, float viscosity);
/// Makes all liquid alike again.
void forgetLiquids(MacGrid& grid);

/// Adds to where each particle is going. See ParticleSimulation::settling.
void settle(ParticleSet& particles, const MacGrid& grid, Vec3 settling);

} // namespace tw::flip
