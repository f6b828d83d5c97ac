#pragma once

#include "core/colliders/collider_set.h"
#include "core/colliders/sphere_trace.h"

namespace tw {

/// A solid as it stands at the end of the substep, and a particle's way as that solid sees it.
class Encounter {
public:
    Encounter(const ColliderSet::Member& member, Vec3 from, Vec3 to, const GridBox& box,
              float longestStride)
        : m_member(member)
        , m_from(member.moves ? box.toCells(member.collider.carry(box.toMetres(from))) : from)
    {
        const float span = length(to - m_from);
        m_direction = (to - m_from) / std::max(span, 1e-9f);
        const Stop end{span, member.distanceAtEnd(to)};
        // The far end alone often shows that the way is clear.
        trace = sphereTrace(
            {0, end.distance > span ? end.distance - span : std::max(distanceAt(0), 0.0f)}, end,
            std::min(member.stride, longestStride),
            [this](float along) { return distanceAt(along); });
    }

    Vec3 placeAt(float along) const { return m_from + m_direction * along; }

    /// A free stop just before the way enters, by false position. Inside, the nearest surface may
    /// be the far side of a wall or its underside on the floor, and so the normal would be wrong.
    Stop contact() const
    {
        constexpr float aim = 0.02f;
        const Stop outside = trace.outside;
        Stop stop = trace.beyond;
        for (int attempt = 0; attempt < 3 && stop.distance < 0 && outside.distance > 2 * aim;
             ++attempt) {
            stop.along = mix(outside.along, stop.along,
                             (outside.distance - aim) / (outside.distance - stop.distance));
            stop.distance = distanceAt(stop.along);
        }
        return stop.distance < 0 ? outside : stop;
    }

    Trace trace;

private:
    float distanceAt(float along) const { return m_member.distanceAtEnd(placeAt(along)); }

    const ColliderSet::Member& m_member;
    Vec3 m_from, m_direction;
};

} // namespace tw
