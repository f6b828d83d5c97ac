#pragma once

#include "core/colliders/cut_cells.h"
#include "core/particles/particle_set.h"

namespace tw {

/// Where a particle ends the substep, if the gap that it starts in closes: at the nearest open cell
/// along that gap, and so on its own side of both solids, however thin they are. There may be none.
std::optional<Vec3> squeezeOut(Vec3 from, uint32_t id, const CutCells& cut);

/// Moves particles that a collider has swallowed, by appearing or by crushing them, to the nearest
/// open cell. The density projection then spreads them, so a solid displaces liquid and deletes
/// none. `places` are their positions, or where they have moved, as `moment` says. Returns whether
/// it moved any.
bool evict(std::array<Floats, 3>& places, Waypoint::Moment moment, const ParticleSet& particles,
           const std::vector<int>& buried, const CutCells& cut);

} // namespace tw
