#include "core/solvers/flip/solid_set.h"

namespace tw::flip {

void SolidSet::assign(const std::vector<Solid>& solids, const GridBox& box, float seconds)
{
    m_box = box;
    m_seconds = seconds;
    m_travel = 0;
    m_members.clear();
    for (const Solid& solid : solids) {
        const Bounds atStart = solid.start.bounds();
        m_members.push_back({solid, atStart, atStart.joined(solid.end.bounds()), solid.moves()});
        m_travel = std::max(m_travel, solid.travelWithin(box.bounds()) / box.cell);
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

bool SolidSet::hasBelts() const
{
    return std::any_of(m_members.begin(), m_members.end(),
                       [](const Member& member) { return member.solid.surfaceVelocity != Vec3{}; });
}

SolidSet::Nearest SolidSet::nearest(Vec3 point, float limit) const
{
    const Vec3 metres = m_box.toMetres(point);
    Nearest best{limit, nullptr};
    for (const Member* member : near(point)) {
        if (!member->atStart.grown(std::max(best.distance, 0.0f) * m_box.cell).contains(metres))
            continue;
        const float distance = member->solid.start.distance(metres) / m_box.cell;
        if (distance < best.distance)
            best = {distance, member};
    }
    return best;
}

Vec3 SolidSet::normal(const Member& member, Vec3 point) const
{
    return member.solid.start.normal(m_box.toMetres(point));
}

bool SolidSet::sees(Vec3 from, Vec3 to) const
{
    const Vec3 start = m_box.toMetres(from), end = m_box.toMetres(to);
    const Bounds way = Bounds{start, start}.joined(end);
    const float span = length(end - start);
    const Vec3 direction = normalized(end - start);
    for (const Member* member : near(from)) {
        if (!member->atStart.overlaps(way))
            continue;
        const Region& region = member->solid.start;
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

Vec3 SolidSet::velocity(const Member& member, Vec3 point) const
{
    if (!member.moves)
        return {};
    const Vec3 metres = m_box.toMetres(point);
    return (member.solid.carry(metres) - metres) / m_seconds;
}

} // namespace tw::flip
