#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// Fills the grid's wetness, immersion and gain from its mass. Drains count as air.
void findSurface(MacGrid& grid, const SolidGrid& solids, const StepInputs& inputs);

/// The wetness of a cut cell. It holds too few particles to judge by alone, and a false pocket of
/// air would suck water in, so its neighbours make up for the part that is solid.
float cutCellWetness(const Floats& mass, const SolidGrid& solids, int cell);

} // namespace tw::flip
