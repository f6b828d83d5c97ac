#pragma once

#include "core/grid/plane.h"

namespace tw::mpm {

/// The domain's sides and its solids as the grid sees them. A function of the solids alone, which
/// is brought up to date only where they have changed.
class Walls {
public:
    Walls(const Plane& grid, bool noSlip);

    /// `solids` move from their start to their end in `seconds`. The grid sees them at their end.
    void update(const std::vector<Solid>& solids, float seconds);

    bool hasSolids() const { return !m_placed.empty(); }
    /// In cells.
    double totalOpenVolume() const { return double(m_openShares) / 1024; }
    /// Cells from a place in the domain to the nearest solid, up to `Slice::reach`, and its
    /// gradient.
    float distanceAt(Vec3 place) const;
    Vec3 normalAt(Vec3 place) const;
    /// How much of a half-cell square, counted from the grid's corner, is free.
    float openShare(int x, int y) const { return m_halfCells[x + 2 * plane.layout.cells.x * y]; }
    Vec3 velocityAt(Vec3 place) const;

    Plane plane;
    // These are at the cells' low corners.
    Floats solidDistance; ///< Cells. No wall is thinner than one and a half.
    Floats distance; ///< The same, counting the domain's sides.
    PlaneField velocity; ///< m/s
    PlaneField surfaceVelocity; ///< The same with a belt's sliding.
    Floats grips; ///< 1 where a viscous liquid clings.

    PlaneField open; ///< The share of each face that liquid may pass.
    Floats openVolume; ///< The share of each cell that is not solid.
    Floats capacity; ///< What a cell would weigh under liquid: 1 away from walls.

private:
    void placeCorners(const Window& window, const std::vector<Solid>& solids, float seconds);
    void cutCells(const Window& window);
    void findCapacity(const Window& window);

    bool m_noSlip;
    SliceCache m_slices;
    std::vector<std::pair<uint64_t, Window>>
        m_placed; ///< Each solid's digest, and what it reaches.
    std::vector<float> m_halfCells;
    int64_t m_openShares = 0; ///< Whole numbers, so that the order of updates does not matter.
};

} // namespace tw::mpm
