#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

struct ViscosityScratch {
    explicit ViscosityScratch(const Plane& plane)
        : stretching(plane.faces())
        , inertia(stretching)
        , inverse(stretching)
        , residual(stretching)
        , direction(stretching)
        , product(stretching)
        , shearing(plane.field())
    {
    }

    PlaneField stretching; ///< Resistance to stretching along each axis, at the cells' centres.
    PlaneField inertia; ///< Mass, and the grip of walls.
    PlaneField inverse, residual, direction, product;
    Floats shearing; ///< Resistance to shear, at the cells' low corners.
};

/// Applies the whole viscous stress implicitly, so a thick liquid turns as one piece and a falling
/// thread of it folds. `amount` is the time over the square of the cell size.
void applyViscosity(Grid& grid, const Walls& walls, ViscosityScratch& scratch, float amount);

} // namespace tw::mpm
