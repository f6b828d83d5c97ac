#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/sim/primitives.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

/// Fills the grid's wetness and immersion from its mass. Drains count as air. `regions` has the
/// lattice of the cells' centres.
void findSurface(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs);

/// Particles pile up in cracks that are too fine for the grid to flow through. This adds a nudge
/// from each crowded cut cell toward its more open neighbours to the grid's shift.
void relieveCracks(MacGrid& grid, const CutCells3D& cut);

/// The wetness of a cut cell. It holds too few particles to judge by alone, and a false pocket of
/// air would suck water in, so its neighbours make up for the part that is solid.
float cutCellWetness(const Floats& mass, const CutCells3D& cut, int cell);

} // namespace tw::flip
