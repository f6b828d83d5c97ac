#pragma once

#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// Fills in the grid's chambers, in the order of their first cells, and its total open volume.
void findChambers(SolidGrid& grid);

} // namespace tw::flip
