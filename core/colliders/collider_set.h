#pragma once

#include "core/colliders/collider.h"
#include "core/geometry/grid_box.h"

namespace tw {

/// The colliders of one substep, indexed by place. Points and distances here are in cells.
class ColliderSet {
public:
    /// Solids are found from this far away.
    static constexpr float reach = 4;

    struct Member {
        Collider collider;
        Bounds atStart, swept; ///< Metres.
        bool moves = false;
    };
    struct Nearest {
        float distance = reach;
        const Member* member = nullptr;
    };

    /// `colliders` move from their start to their end in `dt`.
    void assign(const std::vector<Collider>& colliders, const GridBox& box, float dt);

    bool empty() const { return m_members.empty(); }
    const GridBox& box() const { return m_box; }
    bool hasBelts() const;
    /// The furthest that any part of a solid moves.
    float travel() const { return m_travel; }
    const std::vector<const Member*>& near(Vec3 point) const
    {
        return m_tiles[m_tileCount.offsetOf(tileOf(point))];
    }

    // These see the solids as they are at the start.
    Nearest nearest(Vec3 point, float limit = reach) const;
    float distance(Vec3 point, float limit = reach) const { return nearest(point, limit).distance; }
    Vec3 normal(const Member& member, Vec3 point) const;
    /// Whether the straight way meets no solid.
    bool sees(Vec3 from, Vec3 to) const;

    /// m/s, without a belt's sliding.
    Vec3 velocity(const Member& member, Vec3 point) const;

private:
    static constexpr int tileCells = 4;

    Int3 tileOf(Vec3 point) const
    {
        return Int3::floorWithin(point * (1.0f / tileCells), {}, m_tileCount - Int3::all(1));
    }

    GridBox m_box;
    float m_dt = 0, m_travel = 0;
    std::vector<Member> m_members;
    Int3 m_tileCount;
    std::vector<std::vector<const Member*>> m_tiles;
};

} // namespace tw
