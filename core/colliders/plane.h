#pragma once

#include "core/colliders/region_field.h"
#include "core/geometry/grid_box.h"
#include "core/numerics/layout.h"

namespace tw {

/// One value on each face of a flat grid, by the axis that the face is normal to.
using PlaneField = std::array<Floats, 2>;

/// The grid of an upright 2D domain. A margin of wall surrounds the domain, so that its sides are
/// walls like any other, and no stencil leaves the grid. Places are in cells from the margin's
/// corner.
struct Plane {
    static constexpr int margin = 2;

    explicit Plane(const GridBox& domain)
        : box(domain)
        , layout(Layout::flat(box.cells.x + 2 * margin, box.cells.y + 2 * margin))
    {
    }

    Window all() const { return {{}, layout.cells}; }
    /// The domain's own cells.
    Window inside() const { return all().grown(-margin); }
    Lattice corners() const
    {
        return {box.reach().low - Vec3{margin, margin, 0} * box.cell, box.cell, layout.cells.x + 1,
                layout.cells.y + 1};
    }
    Lattice centres() const
    {
        return {corners().toMetres(0.5f, 0.5f), box.cell, layout.cells.x, layout.cells.y};
    }
    Vec3 toMetres(Vec3 place) const { return corners().toMetres(place.x, place.y); }
    Vec3 toCells(Vec3 point) const { return corners().toSteps(point) * Vec3{1, 1, 0}; }
    /// The middle of a cell's low face across `axis`.
    static Vec3 faceOf(int x, int y, int axis)
    {
        return {float(x) + (axis == 0 ? 0 : 0.5f), float(y) + (axis == 0 ? 0.5f : 0), 0};
    }
    Floats field() const { return Floats(layout.size()); }
    PlaneField faces() const { return {field(), field()}; }

    /// The domain's cells that are near `area`.
    Window cellsNear(const Bounds& area) const
    {
        const Window cells = inside();
        return {Int3::floorWithin(toCells(area.low), cells.low, cells.high),
                Int3::floorWithin(toCells(area.high) + Vec3::all(2), cells.low, cells.high)};
    }

    GridBox box;
    Layout layout;
};

} // namespace tw
