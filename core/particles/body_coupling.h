#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"
#include "core/sim/free_bodies.h"
#include <optional>

namespace tw {

/// Puts the coupled bodies into the projection, before it is assembled. Their colliders follow
/// `firstCollider` others among those that the grid was cut for. Returns the expansions by which
/// liquid seeps to and from the gaps under them.
[[nodiscard]] std::vector<FreeSurfaceProjection::Expansion>
coupleBodies(FreeSurfaceProjection& projection, FreeBodies& bodies, int firstCollider,
             const CutCells& cut, const Kick& kick);

/// Ends the bodies' step with what the projection has given them. Those that are too small for the
/// grid feel the liquid at their pieces instead, and push it back. `outside` gives the sea, where a
/// point is in that.
void moveBodies(FreeBodies& bodies, FreeSurfaceProjection& projection, const CutCells& cut,
                FunctionRef<std::optional<LocalWater>(Vec3)> outside);

} // namespace tw
