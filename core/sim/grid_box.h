#pragma once

#include "core/base/int3.h"
#include "core/base/pose.h"

namespace tw {

/// A domain's box, as whole cubic cells.
struct GridBox {
    Vec3 origin;
    Int3 cells;
    float cell = 0; ///< Metres.

    bool operator==(const GridBox&) const = default;
    Vec3 toMetres(Vec3 inCells) const { return origin + inCells * cell; }
    Vec3 toCells(Vec3 inMetres) const { return (inMetres - origin) / cell; }
    Bounds bounds() const { return {origin, toMetres(cells.toVec3())}; }
    double cellVolume() const { return double(cell) * cell * cell; }

    /// Visits the cells that `area` touches.
    template <class Visit>
    void forCellsIn(const Bounds& area, Visit visit) const
    {
        forEachIn(Int3::floorWithin(toCells(area.low), {}, cells),
                  Int3::floorWithin(toCells(area.high) + Vec3::all(1), {}, cells), visit);
    }
};

} // namespace tw
