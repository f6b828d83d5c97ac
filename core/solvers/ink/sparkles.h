#pragma once

#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// m/s at a place in cells.
Vec3 velocityAt(const PlaneField& velocity, const Layout& layout, Vec3 place);

/// Carries the sparkles along. One that is old, or leaves the fluid, starts again somewhere else.
void moveSparkles(State& state, const Boundaries& boundaries, float dt);

} // namespace tw::ink
