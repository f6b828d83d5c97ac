#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// Carries the water's velocity two faces into the air and into solids, where particles near the
/// edge will look for it, and then lets no part of it point into a solid.
void extrapolate(MacGrid& grid, const SolidGrid& solids);

} // namespace tw::flip
