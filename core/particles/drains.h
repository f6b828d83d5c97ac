#pragma once

#include "core/colliders/cut_cells.h"
#include "core/particles/particle_set.h"
#include "core/sim/simulation.h"

namespace tw {

/// Takes the particles to where they have `moved`. Those that end in a drain, or pass through one
/// on the way, leave the set and join the outflow.
void moveAndDrain(ParticleSet& particles, const std::vector<Region>& drains, const CutCells& cut,
                  std::vector<Parcel>& outflow);

} // namespace tw
