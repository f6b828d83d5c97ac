#pragma once

#include "core/geometry/shape.h"

#include <optional>

namespace tw {

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.

    Vec3 at(float distance) const { return origin + direction * distance; }
    Ray within(const Pose& frame) const
    {
        return {frame.toLocal(origin), frame.rotation.transposeTimes(direction)};
    }
};

/// The stretch of a ray that is inside something.
struct Span {
    float enter, leave;
};

std::optional<Span> intersect(const Ray& ray, const Bounds& bounds);
/// The distance to the first point of the region.
std::optional<float> intersect(const Ray& ray, const Region& region);
std::optional<float> intersectPlane(const Ray& ray, Vec3 point, Vec3 normal);

/// How far along the line from `point` in the unit `direction` the ray passes closest to it.
/// Nothing if the two are nearly parallel.
std::optional<float> closestAlongLine(const Ray& ray, Vec3 point, Vec3 direction);

} // namespace tw
