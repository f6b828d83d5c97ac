#pragma once

#include "core/colliders/collider.h"
#include "core/colliders/passage.h"
#include "core/colliders/region_field.h"
#include "core/geometry/grid_box.h"
#include "core/numerics/liquid_grid.h"

#include <optional>

namespace tw {

/// A place at the start of a substep, or at its end, when the solids have moved.
struct Waypoint {
    enum Moment { Start, End };

    Vec3 place;
    Moment moment;
};

/// A domain's sides and its colliders, cut into a 2D or 3D grid once for all who need them. It is a
/// function of the colliders alone, so it is cut again only where they change. Places and distances
/// are in cells, from the corner of the grid.
class CutCells : public Apertures {
public:
    /// `colliders` move from their start to their end in dt.
    virtual void update(const std::vector<Collider>& colliders, float dt) = 0;
    virtual bool hasColliders() const = 0;

    // These leave out the domain's sides.
    /// To the nearest collider, where that is within `limit`.
    virtual float distance(Vec3 place, float limit) const = 0;
    virtual Vec3 normal(Vec3 place) const = 0;
    /// That of the nearest collider alone, which holds even in a gap too narrow for the grid.
    virtual Vec3 normalOfNearest(const Waypoint& point) const { return normal(point.place); }
    /// m/s, without a belt's sliding.
    virtual Vec3 velocity(Vec3 place) const = 0;
    /// A place in the cell for liquid that has to go somewhere, unless the cell is mostly solid.
    virtual std::optional<Vec3> refugeIn(Int3 cell) const = 0;
    /// The worst that a way does to any solid, if it is straight as that solid sees it.
    virtual Passage passage(const Waypoint& from, const Waypoint& to) const = 0;

    Vec3 toMetres(Vec3 place) const { return m_corner + place * box.gridAxes() * box.cell; }
    Vec3 toCells(Vec3 point) const { return (point - m_corner) / box.cell * box.gridAxes(); }
    /// The nearest place that a particle may have in the domain.
    Vec3 keptInside(Vec3 place) const
    {
        return clamp(place, inside.low.toVec3() + Vec3::all(wallMargin),
                     inside.high.toVec3() - Vec3::all(wallMargin))
               * box.gridAxes();
    }
    /// The centres of the cells, each divided into so many along every axis.
    Lattice centres(int division = 1) const;
    /// The index of the collider that closes a cell's low face, as far as it is closed, or -1.
    int ownerOf(int cell, int axis) const
    {
        const int before = cell - layout.stride[axis];
        return owners[size_t(clearance[before] < clearance[cell] ? before : cell)];
    }
    /// The domain's cells that are within a cell of `area`.
    CellBox cellsNear(const Bounds& area) const;

    GridBox box;
    CellBox inside; ///< The domain's own cells. A margin of wall may surround them.
    /// Cells between a particle and any wall. At zero it would never leave the wall again.
    float wallMargin;
    uint64_t digest = 0; ///< Of the colliders that it was cut for, and of their motion.
    uint64_t stillDigest = 0; ///< Of those among them that do not move.

    /// The index of the collider that is nearest to each cell's centre, or -1 if none is near.
    Staggered<int32_t> owners = untouchedZeros<int32_t>(layout.size());

    // These need no `provide`.
    Floats clearance = Floats(layout.size()); ///< From each centre to that collider, if it is near.
    Floats openVolume = Floats(layout.size()); ///< The share of each cell that is not solid.
    double totalOpenVolume = 0;

protected:
    CutCells(const GridBox& domain, const Layout& gridLayout, float leastGap);

    /// Takes the colliders' digest, and says whether that is a change.
    bool noteChange(const std::vector<Collider>& colliders, float dt);
    /// Where a point that kept its place on a solid would be at the end.
    Vec3 atEnd(const Waypoint& point, const MovingRegion& solid) const
    {
        return point.moment == Waypoint::Start && solid.moves()
                   ? toCells(solid.carry(toMetres(point.place)))
                   : point.place;
    }

private:
    Vec3 m_corner;
};

/// How much of the half-cell cube about a point is outside a solid that is `distance` cells away.
inline float openShare(float distance)
{
    return saturate(0.5f + 2 * distance);
}

/// Cells. A surface exactly on a face closes it, whichever way rounding falls.
constexpr float colliderSkin = 1e-3f;

/// Slivers of a face only make the pressure's matrix worse.
inline float withoutSlivers(float open)
{
    return open < 0.02f ? 0 : open > 0.99f ? 1 : open;
}

} // namespace tw
