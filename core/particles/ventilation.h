#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"

namespace tw {

/// Decides where suction holds, by where air can get to. It changes the grid's immersion, so call
/// it before the projection is assembled, for a step of dt.
///
/// Liquid that would pull on a solid lets go of it where air is next to it, and so leaves a cliff's
/// edge (the separating boundary of Batty, Bertails and Bridson 2007, for one layer of cells). A
/// void that opens under suction where air cannot reach is still liquid, so a siphon stays full.
void ventilate(FreeSurfaceProjection& projection, const CutCells& cut, float dt);

} // namespace tw
