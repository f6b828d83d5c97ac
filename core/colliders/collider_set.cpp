#include "core/colliders/collider_set.h"

#include "core/colliders/sphere_trace.h"

namespace tw {

void ColliderSet::assign(const std::vector<Collider>& colliders, const GridBox& box, float dt)
{
    m_box = box;
    m_dt = dt;
    m_travel = 0;
    m_tileCount = tileOf(box.cells) + Int3::all(1);
    m_tiles.resize(m_tileCount.product());
    for (Tile& tile : m_tiles) {
        tile.members.clear();
        tile.travel = 0;
        tile.stride = 1;
        tile.moves = false;
    }

    const auto inCells = [&](const Bounds& area) {
        return area.empty() ? area : Bounds{box.toCells(area.low), box.toCells(area.high)};
    };
    const auto fromCells = [&](const Pose& pose) {
        return Pose{pose.toLocal(box.origin), pose.rotation.transposed() * box.cell};
    };
    m_members.clear();
    m_members.reserve(colliders.size());
    for (const Collider& collider : colliders) {
        const Member& member = m_members.emplace_back(
            Member{collider, inCells(collider.start.bounds()), inCells(collider.swept()),
                   fromCells(collider.start.pose), fromCells(collider.end.pose), collider.moves(),
                   std::clamp(0.45f * collider.start.shape.thickness() / box.cell, 1e-3f, 0.5f),
                   1 / box.cell});
        if (member.swept.empty())
            continue;
        const float travel = member.moves ? collider.travelWithin(box.bounds()) / box.cell : 0;
        m_travel = std::max(m_travel, travel);
        const Bounds area = member.swept.grown(reach + 1);
        forEachIn(tileOf(Int3::floorWithin(area.low, {}, box.cells)),
                  tileOf(Int3::floorWithin(area.high, {}, box.cells)) + Int3::all(1), [&](Int3 at) {
                      Tile& tile = m_tiles[m_tileCount.offsetOf(at)];
                      tile.stride = std::min(tile.members.empty() ? 1 : graze,
                                             std::min(tile.stride, member.stride));
                      tile.members.push_back(&member);
                      tile.moves |= member.moves;
                      tile.travel = std::max(tile.travel, travel);
                  });
    }
}

bool ColliderSet::hasBelts() const
{
    return std::any_of(m_members.begin(), m_members.end(), [](const Member& member) {
        return member.collider.surfaceVelocity != Vec3{};
    });
}

void ColliderSet::sample(const Tile& tile, std::span<const Points8> groups, const Bounds& area,
                         Pose Member::*toShape, float limit, float* distances,
                         int32_t* nearest) const
{
    const size_t count = 8 * groups.size();
    std::fill_n(distances, count, limit);
    if (nearest)
        std::fill_n(nearest, count, -1);
    const Bounds near = area.grown(limit);
    const bool atStart = toShape == &Member::toStart;
    for (const Member* member : tile.members) {
        if (!(atStart ? member->atStart : member->swept).overlaps(near))
            continue;
        float own[64];
        distancesAt((atStart ? member->collider.start : member->collider.end).shape,
                    member->*toShape, groups, own);
        const auto index = int32_t(member - m_members.data());
        const float perMetre = member->perMetre;
        for (size_t k = 0; nearest && k < count; ++k)
            nearest[k] = own[k] * perMetre < distances[k] ? index : nearest[k];
        for (size_t k = 0; k < count; ++k)
            distances[k] = std::min(distances[k], own[k] * perMetre);
    }
}

ColliderSet::Nearest ColliderSet::nearest(Vec3 point, float limit) const
{
    Nearest best{limit, nullptr};
    for (const Member* member : tileAt(point).members) {
        if (!member->atStart.grown(std::max(best.distance, 0.0f)).contains(point))
            continue;
        const float distance = member->distanceAtStart(point);
        if (distance < best.distance)
            best = {distance, member};
    }
    return best;
}

Vec3 ColliderSet::normal(const Member& member, Vec3 point) const
{
    const Region& region = member.collider.start;
    return region.pose.rotation * region.shape.normal(member.toStart.toParent(point));
}

bool ColliderSet::trace(const Ball& from, const Ball& to) const
{
    const Bounds way = Bounds{from.centre, from.centre}.joined(to.centre).grown(JointWatch::reach);
    const float span = length(to.centre - from.centre);
    const Vec3 direction = (to.centre - from.centre) / std::max(span, 1e-9f);
    const std::vector<const Member*>& members = tileAt(from.centre).members;
    const auto traceOf = [&](const Member& member, float stride, auto visit) {
        return sphereTrace({0, from.radius}, {span, to.radius}, stride, [&](float along) {
            const float distance = member.distanceAtStart(from.centre + direction * along);
            visit(Stop{along, distance});
            return distance;
        });
    };
    JointWatch watch;
    for (const Member* member : members) {
        if (!member->atStart.overlaps(way))
            continue;
        const Trace found = traceOf(*member, member->stride, [](Stop) {});
        if (found.enters())
            return false;
        watch.add(found);
    }
    if (!watch.mayPassJoint())
        return true;

    const Member* grazed = nullptr;
    float grazedAt = 0;
    bool isPinched = false;
    return std::none_of(members.begin(), members.end(), [&](const Member* member) {
        const auto note = [&](Stop stop) {
            if (stop.distance < graze && grazed && grazed != member) {
                isPinched |= std::abs(stop.along - grazedAt) < 0.5f;
            } else if (stop.distance < graze) {
                grazed = member;
                grazedAt = stop.along;
            }
        };
        return member->atStart.overlaps(way)
               && (traceOf(*member, std::min(member->stride, graze), note).enters() || isPinched);
    });
}

} // namespace tw
