#pragma once

#include "core/base/vec3.h"

namespace tw {

/// What a straight way does to solids, from the best to the worst.
enum class Passage {
    Clear,
    Leaves, ///< It goes through part of one that it starts in or against.
    CutsEdge, ///< Of another.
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
    const bool startsInside = distance < 0, startsAgainst = distance < 0.5f;
    Vec3 entry = from;
    bool hasEntered = startsInside;
    for (float along = 0; along < span && distance < span - along;) {
        along = std::min(along + std::abs(distance) + stride, span);
        const Vec3 place = mix(from, to, along / span);
        const bool wasInside = distance < 0;
        distance = distanceAt(place);
        hasEntered |= distance < 0;
        if (distance < 0)
            continue;
        if (wasInside && dot(normalAt(entry), normalAt(place)) < opposite)
            return Passage::Through;
        entry = place;
    }
    if (distance < 0 && !startsInside)
        return Passage::EndsInside;
    return !hasEntered ? Passage::Clear : startsAgainst ? Passage::Leaves : Passage::CutsEdge;
}

} // namespace tw
