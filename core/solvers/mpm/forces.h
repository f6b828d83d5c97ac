#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/mpm_state.h"

namespace tw::mpm {

/// The Coriolis force, as the rotation that it is: added as a force it would gain energy.
void turnVelocities(Particles& particles, float spin, float seconds);

/// Fills the grid's velocity with what it was before, its elastic part, and what acts during the
/// kick. Sources and hands hold theirs instead.
void accelerate(Grid& grid, const Floats& head, const Plane& plane, SliceCache& slices,
                const StepInputs& inputs, const Kick& kick);

} // namespace tw::mpm
