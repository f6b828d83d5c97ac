#pragma once

#include "core/base/enum_set.h"
#include "core/geometry/grid_box.h"

#include <algorithm>
#include <array>

namespace tw {

/// What some solvers can do and others cannot. Ask for one of these, and never for a solver.
enum class Capability {
    FreeSurface, ///< It holds a liquid with weight, which can be poured, pulled and blasted.
    Particles, ///< That liquid is particles.
    Materials, ///< It tells liquids apart.
    Elasticity, ///< They may be elastic.
    Dye,
    Bed, ///< Its water is a height field, out of doors, on ground that can be dug.
    Depth, ///< It extends in z, and is seen in perspective.
    ViscousWalls, ///< Walls drag on the fluid through its viscosity.
    SkinFriction, ///< They do so without any viscosity too.
};

/// The boundary condition on one side of a domain.
enum class Boundary : uint32_t { Wall, Open, Sea };

/// A domain's grid, with what its solver can do there.
struct Domain : GridBox {
    EnumSet<Capability> capabilities{};
    std::array<Boundary, 6> sides{}; ///< At low x, high x, low y and so on.
    /// The place among the scene's domains of the pond that it lies within, or -1. That pond is
    /// then the sea of its upright sides.
    int32_t within = -1;
    float seaFloor = 0; ///< The y of the lowest ground along its sea sides.
    float bedFriction = 0; ///< Manning's coefficient, for a pond.

    bool isSea(int side) const { return sides[size_t(side)] == Boundary::Sea; }
    bool isOpenWater() const { return std::count(sides.begin(), sides.end(), Boundary::Sea) > 0; }
    /// Whether it lies under the sky, with no glass round it.
    bool isOutdoors() const { return has(Capability::Bed) || (isTank() && isOpenWater()); }
    /// Whether a box lies short of all its sea sides.
    bool holdsFromSea(const Bounds& box) const
    {
        const Bounds own = bounds();
        return !(isSea(0) && box.low.x < own.low.x) && !(isSea(1) && box.high.x > own.high.x)
               && !(isSea(4) && box.low.z < own.low.z) && !(isSea(5) && box.high.z > own.high.z);
    }
    /// From a point inside to the nearest of its upright sea sides.
    float distanceToSea(Vec3 point) const
    {
        const Vec3 low = point - origin, high = bounds().high - point;
        return std::min({isSea(0) ? low.x : HUGE_VALF, isSea(1) ? high.x : HUGE_VALF,
                         isSea(4) ? low.z : HUGE_VALF, isSea(5) ? high.z : HUGE_VALF});
    }
    bool has(Capability capability) const { return capabilities.has(capability); }
    /// Whether its liquid fills space in three dimensions.
    bool isTank() const { return has(Capability::Particles) && has(Capability::Depth); }
};

} // namespace tw
