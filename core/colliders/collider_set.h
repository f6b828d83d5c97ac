#pragma once

#include "core/colliders/collider.h"
#include "core/geometry/grid_box.h"
#include "core/geometry/shape_lanes.h"

namespace tw {

/// The colliders of one substep, indexed by place. Points and distances here are in cells.
class ColliderSet {
public:
    /// Solids are found from this far away.
    static constexpr float reach = 3;

    struct Member {
        Collider collider;
        Bounds atStart, swept;
        Pose toStart, toEnd; ///< From cells to metres in the shape's frame.
        bool moves = false;
        /// By which a step may overshoot the distance to it, and yet cannot pass through.
        float stride = 0;
        float perMetre = 0;

        float distanceAtStart(Vec3 place) const
        {
            return distanceIn(collider.start.shape, toStart.toParent(place));
        }
        float distanceAtEnd(Vec3 place) const
        {
            return distanceIn(collider.end.shape, toEnd.toParent(place));
        }
        Vec3 normalAtEnd(Vec3 place) const
        {
            return collider.end.pose.rotation * collider.end.shape.normal(toEnd.toParent(place));
        }
        float distanceIn(const Shape& shape, Vec3 point) const
        {
            const DistanceField* field = shape.denseField();
            return (field ? field->distance(point) : shape.distance(point)) * perMetre;
        }
    };
    /// The members that are near some cells.
    struct Tile {
        std::vector<const Member*> members;
        float travel = 0; ///< The furthest that any part of them moves.
        float stride = 0; ///< One that is safe among them all.
        bool moves = false;
    };
    struct Nearest {
        float distance = reach;
        const Member* member = nullptr;
    };
    /// A point, and a distance within which no solid is.
    struct Ball {
        Vec3 centre;
        float radius = 0;
    };

    /// `colliders` move from their start to their end in `dt`.
    void assign(const std::vector<Collider>& colliders, const GridBox& box, float dt);

    bool empty() const { return m_members.empty(); }
    const Member& operator[](int index) const { return m_members[size_t(index)]; }
    const std::vector<Member>& members() const { return m_members; }
    const GridBox& box() const { return m_box; }
    bool hasBelts() const;
    float travel() const { return m_travel; }
    /// The eight cells of a block share one.
    const Tile& tileAt(Int3 cell) const { return m_tiles[m_tileCount.offsetOf(tileOf(cell))]; }
    const Tile& tileAt(Vec3 point) const
    {
        return tileAt(Int3::floorWithin(point, {}, m_box.cells));
    }

    /// The distances, up to `limit`, of up to eight groups of points. They lie within `area`, which
    /// is in or beside a tile. `toShape` chooses the moment. `nearest` may be null, and gets the
    /// index of each one's member or -1.
    void sample(const Tile& tile, std::span<const Points8> groups, const Bounds& area,
                Pose Member::*toShape, float limit, float* distances,
                int32_t* nearest = nullptr) const;

    // These see the solids as they are at the start.
    Nearest nearest(Vec3 point, float limit = reach) const;
    float distance(Vec3 point, float limit = reach) const { return nearest(point, limit).distance; }
    Vec3 normal(const Member& member, Vec3 point) const;
    /// Whether the straight way between two centres meets no solid.
    bool sees(const Ball& from, const Ball& to) const
    {
        const Vec3 way = to.centre - from.centre;
        const float free = from.radius + to.radius;
        return free * free > dot(way, way) || trace(from, to);
    }

    /// m/s, without a belt's sliding.
    Vec3 velocity(const Member& member, Vec3 point) const
    {
        return member.moves ? member.collider.velocityAt(m_box.toMetres(point), m_dt) : Vec3{};
    }

private:
    static Int3 tileOf(Int3 cell) { return {cell.x >> 3, cell.y >> 2, cell.z >> 2}; }
    bool trace(const Ball& from, const Ball& to) const;

    GridBox m_box;
    float m_dt = 0, m_travel = 0;
    std::vector<Member> m_members;
    Int3 m_tileCount;
    std::vector<Tile> m_tiles;
};

} // namespace tw
