#pragma once

#include "core/solvers/ink/boundaries.h"

namespace tw::ink {

/// Fills in the chambers, their sinks and the blocked sources, from the cells and the faces.
void findChambers(Boundaries& grid);

/// Fills in the gates, the mouths and the clean cells.
void findWaysThrough(Boundaries& grid, const std::vector<Source>& sources);

} // namespace tw::ink
