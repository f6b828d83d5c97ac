#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/numerics/projection.h"
#include "core/particles/particle_set.h"
#include "core/sim/water_fields.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

/// How wet the floor and the solids look. The water never depends on it.
struct Dampness {
    /// Dampens the cells on the floor and beside solids that are wet in `grid`, and lets the others
    /// dry for dt.
    void update(const MacGrid& grid, const CutCells3D& cut, float dt);

    std::vector<uint8_t> cells; ///< As in CellLayer. Empty if there are no solids.
    float drying = 0; ///< What they have yet to fall by, below 1.
};

/// Inside the water a cell counts as full however many particles it has, so swelling shows.
/// Velocities are brought forward by `lag` seconds.
FieldsPtr measureFields(const ParticleSet& particles, const MacGrid& grid, CutCells3D& cut,
                        const FreeSurfaceProjection& projection, float lag, const CellBox& part);

} // namespace tw::flip
