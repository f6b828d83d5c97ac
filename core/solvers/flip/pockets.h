#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particle_sort.h"

namespace tw::flip {

/// Between thin walls that are under a cell apart, particles may see no node, and so feel no
/// pressure. Those stack up like grains instead: each stops behind another or at the liquid beyond
/// the pocket, and any that overlap move apart. The particles must be sorted, and have their moves.
void packPockets(ParticleSet& particles, const Bins& bins, const std::vector<Side>& sides,
                 const MacGrid& grid, const CutCells3D& cut, float dt);

} // namespace tw::flip
