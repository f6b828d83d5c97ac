#pragma once

#include "core/colliders/cut_cells.h"
#include "core/particles/particle_set.h"

namespace tw {

/// Moves the places that a collider has swallowed, by appearing or by crushing them, to the nearest
/// open cell. The density projection then spreads them, so a solid displaces liquid and deletes
/// none. `places` are the particles' positions, or where they have moved.
void evictBuried(std::array<Floats, 3>& places, const ParticleSet& particles, const CutCells& cut);

} // namespace tw
