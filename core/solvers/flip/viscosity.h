#pragma once

#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

struct ViscosityScratch {
    explicit ViscosityScratch(const Layout& layout)
        : blocks(layout)
        , mass(makeFaceField(layout.size()))
        , inertia(mass)
        , inverseDiagonal(mass)
        , stretchWeight(mass)
        , shearWeight(mass)
        , stretch(mass)
        , shear(mass)
        , residual(mass)
        , direction(mass)
        , product(mass)
    {
    }

    BlockSet blocks;
    FaceField mass; ///< The wet share of each open face.
    FaceField inertia; ///< Mass, plus the drag of no-slip walls.
    FaceField inverseDiagonal;
    // Stretch is at cell centres, along each axis. Shear is on the edges along each axis.
    FaceField stretchWeight, shearWeight, stretch, shear;
    FaceField residual, direction, product;
};

/// Applies viscosity (m²/s) and the drag of no-slip walls to the grid's velocity and kick,
/// implicitly. It uses the whole stress tensor, so the surface is free of shear and a spinning
/// blob of honey keeps spinning (after Batty and Bridson, 2008).
void applyViscosity(MacGrid& grid, const SolidGrid& solids, ViscosityScratch& scratch,
                    float viscosity, float seconds);

} // namespace tw::flip
