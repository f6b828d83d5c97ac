#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/solvers/flip/particle_sort.h"

namespace tw::flip {

/// For each particle, cells within which there is no solid. It is empty if there are no solids.
/// Returns those that a moving solid has buried, or any solid if `checksAll`.
std::vector<int> measureGaps(Floats& gaps, const ParticleSet& particles, const CutCells3D& cut,
                             bool checksAll);

/// A pocket between solids that is too small for the grid has no pressure, and would swallow water
/// without end. This sends its surplus off in random directions, for `collide` to stop at walls.
void overflow(ParticleSet& particles, const Bins& bins, const Floats& gaps, const CutCells3D& cut);

/// Traces each particle's way from its position to `moved` against the solids, each in its own
/// frame, and shortens it to slide along whatever it meets.
void collide(ParticleSet& particles, const Floats& gaps, const CutCells3D& cut, float dt);

} // namespace tw::flip
