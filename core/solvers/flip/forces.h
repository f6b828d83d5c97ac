#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particles.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// The Coriolis force, as the rotation that it is: added as a force it would gain energy.
void turnVelocities(Particles& particles, Vec3 spin, float seconds);

/// Fills the grid's kick, and its velocity with before + kick. Sources hold theirs instead.
void accelerate(MacGrid& grid, const SolidGrid& solids, const StepInputs& inputs, const Kick& kick);

} // namespace tw::flip
