#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particle_sort.h"

namespace tw::flip {

struct TransferScratch {
    std::vector<Side> sides; ///< For each particle, or empty if no bin is split.
    std::vector<Floats> rowSums; ///< For each slab.
};

/// Finds on which side of any thin wall each particle is.
void findSides(std::vector<Side>& sides, const ParticleSet& particles, const Floats& gaps,
               const CutCells3D& cut);

/// The particle-to-grid transfer (P2G): fills the grid's mass, weight and before, with trilinear
/// weights.
void transferToGrid(MacGrid& grid, const ParticleSet& particles, const Bins& bins,
                    const CutCells3D& cut, TransferScratch& scratch);

} // namespace tw::flip
