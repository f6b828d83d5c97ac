#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/particle_sort.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

struct TransferScratch {
    std::vector<Side> sides; ///< For each particle, or empty if no bin is split.
    std::vector<Floats> rowSums; ///< For each slab.
};

/// Finds on which side of any thin wall each particle is.
void findSides(std::vector<Side>& sides, const Particles& particles, const SolidGrid& solids);

/// Fills the grid's mass, weight and before, with trilinear weights.
void transferToGrid(MacGrid& grid, const Particles& particles, const Bins& bins,
                    const SolidGrid& solids, TransferScratch& scratch);

} // namespace tw::flip
