#include "core/colliders/collider_set.h"

namespace tw {

void ColliderSet::assign(const std::vector<Collider>& colliders, const GridBox& box, float dt)
{
    m_box = box;
    m_dt = dt;
    m_travel = 0;
    m_members.clear();
    for (const Collider& collider : colliders) {
        const Bounds atStart = collider.start.bounds();
        m_members.push_back({collider, atStart, collider.swept(), collider.moves()});
        m_travel = std::max(m_travel, collider.travelWithin(box.bounds()) / box.cell);
    }

    for (int axis = 0; axis < 3; ++axis)
        m_tileCount[axis] = box.cells[axis] / tileCells + 1;
    m_tiles.resize(m_tileCount.product());
    for (auto& tile : m_tiles)
        tile.clear();
    for (const Member& member : m_members) {
        const Bounds area = member.swept.grown(reach * box.cell);
        forEachIn(tileOf(box.toCells(area.low)), tileOf(box.toCells(area.high)) + Int3::all(1),
                  [&](Int3 tile) { m_tiles[m_tileCount.offsetOf(tile)].push_back(&member); });
    }
}

bool ColliderSet::hasBelts() const
{
    return std::any_of(m_members.begin(), m_members.end(), [](const Member& member) {
        return member.collider.surfaceVelocity != Vec3{};
    });
}

ColliderSet::Nearest ColliderSet::nearest(Vec3 point, float limit) const
{
    const Vec3 metres = m_box.toMetres(point);
    Nearest best{limit, nullptr};
    for (const Member* member : near(point)) {
        if (!member->atStart.grown(std::max(best.distance, 0.0f) * m_box.cell).contains(metres))
            continue;
        const float distance = member->collider.start.distance(metres) / m_box.cell;
        if (distance < best.distance)
            best = {distance, member};
    }
    return best;
}

Vec3 ColliderSet::normal(const Member& member, Vec3 point) const
{
    return member.collider.start.normal(m_box.toMetres(point));
}

bool ColliderSet::sees(Vec3 from, Vec3 to) const
{
    const Vec3 start = m_box.toMetres(from), end = m_box.toMetres(to);
    const Bounds way = Bounds{start, start}.joined(end);
    const float span = length(end - start);
    const Vec3 direction = normalized(end - start);
    for (const Member* member : near(from)) {
        if (!member->atStart.overlaps(way))
            continue;
        const Region& region = member->collider.start;
        const float leastStep
            = std::clamp(0.45f * region.shape.thickness(), 1e-3f * m_box.cell, 0.25f * m_box.cell);
        for (float along = 0; along < span;) {
            const float distance = region.distance(start + direction * along);
            if (distance < 0)
                return false;
            along += std::max(distance, leastStep);
        }
    }
    return true;
}

Vec3 ColliderSet::velocity(const Member& member, Vec3 point) const
{
    return member.collider.velocityAt(m_box.toMetres(point), m_dt);
}

} // namespace tw
