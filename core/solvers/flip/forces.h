#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particles.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// What acts between the middles of two substeps.
struct Kick {
    float seconds = 0;
    AffineField change{}; ///< From gravity and the tank's motion, in m/s.
};

/// The Coriolis force, as the rotation that it is: added as a force it would gain energy.
void turnVelocities(Particles& particles, Vec3 spin, float seconds);

/// Fills the grid's kick, and its velocity with before + kick. Sources hold theirs instead.
void accelerate(MacGrid& grid, const SolidGrid& solids, const StepInputs& inputs, const Kick& kick);

/// No less than the acceleration anywhere in `bounds`, in m/s².
float strongestAcceleration(const StepInputs& inputs, const Bounds& bounds);

} // namespace tw::flip
