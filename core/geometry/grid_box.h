#pragma once

#include "core/base/int3.h"
#include "core/base/pose.h"

namespace tw {

/// A domain's box, as whole cells. They are cubes, but for a 2D solver's single layer.
struct GridBox {
    Vec3 origin;
    Int3 cells;
    float cell = 0; ///< Metres.
    int flatAxis = -1; ///< The one that has no grid: 2 for an upright slice, 1 for a height field.
    float thickness = 0; ///< Metres along that axis.

    bool operator==(const GridBox&) const = default;
    bool isSlice() const { return flatAxis == 2; }
    /// 1 along each axis that has a grid, and 0 along the other.
    Vec3 gridAxes() const { return Vec3::all(1) - Vec3::unit(flatAxis); }
    Vec3 cellSize() const
    {
        return {cell, flatAxis == 1 ? thickness : cell, flatAxis == 2 ? thickness : cell};
    }
    Vec3 toMetres(Vec3 inCells) const { return origin + inCells * cellSize(); }
    Vec3 toCells(Vec3 inMetres) const { return (inMetres - origin) / cellSize(); }
    Bounds bounds() const { return {origin, toMetres(cells.toVec3())}; }
    /// Where objects have to be to act on it. For a slice that is the plane through its middle.
    Bounds reach() const
    {
        Bounds box = bounds();
        if (isSlice())
            box.low.z = box.high.z = box.middle().z;
        return box;
    }
    /// As a height field over the same floor.
    GridBox footprint() const
    {
        return {
            origin, {cells.x, 1, cells.z}, cell, 1, flatAxis == 1 ? thickness : bounds().size().y};
    }
    double cellVolume() const { return double(cell) * cell * (flatAxis < 0 ? cell : thickness); }

    /// The cell that a point is in, or else the nearest.
    Int3 cellAt(Vec3 point) const
    {
        return Int3::floorWithin(toCells(point), {}, cells - Int3::all(1));
    }

    /// Those that `area` touches.
    CellBox cellsIn(const Bounds& area) const
    {
        return {Int3::floorWithin(toCells(area.low), {}, cells),
                Int3::floorWithin(toCells(area.high) + Vec3::all(1), {}, cells)};
    }
    template <class Visit>
    void forCellsIn(const Bounds& area, Visit visit) const
    {
        cellsIn(area).forEach(visit);
    }
};

} // namespace tw
