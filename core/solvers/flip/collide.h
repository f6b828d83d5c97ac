#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/particles/particle_set.h"

namespace tw::flip {

/// For each particle, cells within which there is no solid. It is negative for one that a moving
/// solid has buried, or any solid if `checksAll`. It is empty if there are no solids.
void measureGaps(Floats& gaps, const ParticleSet& particles, const CutCells3D& cut, bool checksAll);

/// Traces each particle's way from its position to `moved` against the solids, each in its own
/// frame, and shortens it to slide along whatever it meets.
void collide(ParticleSet& particles, const Floats& gaps, const CutCells3D& cut, float dt);

} // namespace tw::flip
