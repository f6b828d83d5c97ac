#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/particles/forces.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

struct ViscosityScratch {
    explicit ViscosityScratch(const Layout& layout)
        : blocks(layout)
    {
    }

    BlockSet blocks;
    BlockFaces mass{blocks}; ///< The wet share of each open face.
    BlockFaces inertia{blocks}; ///< Mass, plus the drag of no-slip walls.
    BlockFaces inverseDiagonal{blocks};
    // Stretch is at cell centres, along each axis. Shear is on the edges along each axis.
    BlockFaces stretchWeight{blocks}, shearWeight{blocks}, stretch{blocks}, shear{blocks};
    BlockFaces residual{blocks}, direction{blocks}, product{blocks};
};

/// Applies the grid's viscosity, or else the given one (m²/s), and the drag of no-slip walls to the
/// grid's velocity and kick, implicitly. It uses the whole stress tensor, so the surface is free of
/// shear and a spinning blob of honey keeps spinning (after Batty and Bridson, 2008). The `held`
/// faces keep their velocity, as a nozzle does.
void applyViscosity(MacGrid& grid, const CutCells3D& cut, ViscosityScratch& scratch,
                    const std::vector<Face>& held, float viscosity, float dt);

} // namespace tw::flip
