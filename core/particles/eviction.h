#pragma once

#include "core/colliders/cut_cells.h"
#include "core/particles/particle_set.h"

namespace tw {

/// Moves particles that a collider has swallowed, by appearing or by crushing them, to the nearest
/// open cell. The density projection then spreads them, so a solid displaces liquid and deletes
/// none. `places` are their positions, or where they have moved. Returns whether it moved any.
bool evict(std::array<Floats, 3>& places, const ParticleSet& particles,
           const std::vector<int>& buried, const CutCells& cut);

} // namespace tw
