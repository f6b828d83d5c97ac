#pragma once

#include "core/base/function_ref.h"
#include "core/colliders/collider.h"
#include "core/geometry/grid_box.h"

namespace tw {

/// A solver's grid as far as pressure on colliders goes. Cells are counted within the domain.
struct PressureGrid {
    const GridBox& box;
    FunctionRef<float(Int3 cell)> pressure; ///< Pa
    FunctionRef<float(Int3 cell, int axis)> open; ///< The share of the cell's low face.
    /// Pa/m by which pressure grows in still fluid, to carry it from a centre to the surface.
    Vec3 gradient;
};

/// Adds what pressure gives to each gauged collider in dt. Each cell pushes on the closed shares of
/// its faces, which is the transpose of how they enter the projection.
void addPressureImpulses(std::vector<Impulse>& impulses, const std::vector<Collider>& colliders,
                         const PressureGrid& grid, float dt);

/// Adds a push at a point to the collider's entry, which it makes if need be.
void addImpulse(std::vector<Impulse>& impulses, const Collider& collider, Vec3 point, Vec3 push);

} // namespace tw
