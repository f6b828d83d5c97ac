#pragma once

#include "core/solvers/ink/advect.h"

namespace tw::ink {

/// Adds what force regions, hands and the tank's turning do in `dt` of the frame. Gravity
/// and the tank's other forces are met by pressure alone.
void accelerate(State& state, const Plane& plane, RegionFieldCache& slices,
                const StepInputs& inputs, float dt);

/// Clears the fluid that comes from outside, then adds the dye of injectors and hands.
void inject(State& state, DyeOccupancy& occupancy, const Boundaries& boundaries,
            RegionFieldCache& slices, const StepInputs& inputs, float dt);

/// Fedkiw, Stam and Jensen's vorticity confinement. `gain` is its strength times the time. It uses
/// the velocity that `advect` left in `scratch`, and overwrites the rest of that.
void confineVorticity(State& state, AdvectionScratch& scratch, const Boundaries& boundaries,
                      float gain);

/// Gives the fluid within each body that body's velocity. The body then takes back what the
/// projection does to it, which is the fictitious-domain method (Patankar and others 2000).
void fillBodies(State& state, const Plane& plane, RegionFieldCache& slices,
                const std::vector<Collider>& bodies);
/// m/s, at any point.
Vec3 flowAt(const State& state, const Plane& plane, Vec3 point);

} // namespace tw::ink
