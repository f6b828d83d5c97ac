#pragma once

#include "core/base/vec3.h"

namespace tw {

/// What a straight way does to solids, from the best to the worst.
enum class Passage {
    Clear, ///< It may cut an edge, or leave a solid that it starts in.
    EndsInside,
    Through, ///< In at one face and out at the opposite one.
};

/// For one solid, by sphere tracing (Hart 1996). A step may overshoot a surface by `stride`, which
/// is less than the solid's thickness.
template <class Distance, class Normal>
Passage passageOf(Vec3 from, Vec3 to, float stride, Distance distanceAt, Normal normalAt)
{
    constexpr float opposite = -0.5f; // The cosine of 120°.
    const float span = length(to - from);
    float distance = distanceAt(from);
    const bool startsInside = distance < 0;
    Vec3 entry = from;
    for (float along = 0; along < span && distance < span - along;) {
        along = std::min(along + std::abs(distance) + stride, span);
        const Vec3 place = mix(from, to, along / span);
        const bool wasInside = distance < 0;
        distance = distanceAt(place);
        if (distance < 0)
            continue;
        if (wasInside && dot(normalAt(entry), normalAt(place)) < opposite)
            return Passage::Through;
        entry = place;
    }
    return distance < 0 && !startsInside ? Passage::EndsInside : Passage::Clear;
}

} // namespace tw
