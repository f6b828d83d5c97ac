#pragma once

#include "core/colliders/cut_cells.h"
#include "core/colliders/plane.h"

namespace tw {

/// Cut cells in an upright slice. It sees the colliders at their end, and none of them thinner than
/// one and a half cells.
class CutCells2D final : public CutCells {
public:
    static constexpr float leastGap = 0.08f; ///< Its `wallMargin`.

    CutCells2D(const Plane& grid, bool noSlip);

    void update(const std::vector<Collider>& colliders, float dt) override;
    bool hasColliders() const override { return !m_placed.empty(); }
    float distance(Vec3 place, float limit = RegionField::reach) const override;
    Vec3 normal(Vec3 place) const override;
    Vec3 normalOfNearest(const Waypoint& point) const override;
    Vec3 velocity(Vec3 place) const override;
    std::optional<Vec3> refugeIn(Int3 cell) const override;
    Passage passage(const Waypoint& from, const Waypoint& to) const override;

    Plane plane;

    // These are at the cells' low corners.
    Floats solidDistance = capacity;
    Floats wallDistance = capacity; ///< The same, counting the domain's sides.
    PlaneField wallVelocity = plane.faces(); ///< m/s
    PlaneField surfaceVelocity = wallVelocity; ///< The same with a belt's sliding.
    Floats grips = capacity; ///< 1 where a viscous liquid clings.

private:
    using Slices = std::vector<const RegionField*>; ///< One for each collider.

    const RegionField& sliceOf(const Collider& collider);
    float* fineAt(int x, int y) { return &m_fine[size_t(x) + size_t(m_finePitch * y)]; }
    void placeCorners(const Window& window, const std::vector<Collider>& colliders,
                      const Slices& slices, float dt);
    void refine(const Window& window, const Slices& slices);
    void weld(const Window& window);
    void cut(const Window& changed);
    /// Returns the growth of `m_openShares`.
    int64_t cutCells(const Window& window);
    void findCapacity(const Window& window);

    bool m_noSlip;
    RegionFieldCache m_slices;
    std::vector<Collider> m_colliders;
    Slices m_outlines;
    std::vector<Vec3> m_welds; ///< Each is a disc, as wide as the thinnest wall.
    uint64_t m_weldedFor = 0; ///< A digest of where all but the bodies end.
    std::vector<std::pair<uint64_t, Window>> m_placed; ///< Each one's digest, and what it reaches.
    int m_finePitch;
    std::vector<float> m_fine; ///< `solidDistance` at every half cell.
    std::vector<float> m_halfCells; ///< How much of each half-cell square is free.
    std::vector<int32_t> m_cornerOwners = std::vector<int32_t>(layout.size(), -1);
    int64_t m_openShares = 0; ///< Whole numbers, so that the order of updates does not matter.
};

} // namespace tw
