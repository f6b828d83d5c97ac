#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/particles/particle_set.h"

namespace tw::flip {

/// Traces each particle's way from its position to `moved` against the solids, each in its own
/// frame, and shortens it to slide along whatever it meets.
void collide(ParticleSet& particles, const CutCells3D& cut, float dt);

} // namespace tw::flip
