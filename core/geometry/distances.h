#pragma once

#include "core/base/vec3.h"

// Signed distances to simple shapes about the origin, negative inside.

namespace tw {

inline float boxDistance(Vec3 point, Vec3 halfSize)
{
    const Vec3 beyond = abs(point) - halfSize;
    return length(max(beyond, {})) + std::min(largest(beyond), 0.0f);
}

/// Exact for a sphere, and to first order near an ellipsoid's surface.
inline float ellipsoidDistance(Vec3 point, Vec3 radii)
{
    const float reach = length(point / radii);
    const float slope = length(point / (radii * radii));
    return slope > 0 ? reach * (reach - 1) / slope : -smallest(radii);
}

/// About y, with an elliptical section.
inline float cylinderDistance(Vec3 point, Vec3 halfSize)
{
    const float side
        = ellipsoidDistance({point.x, 0, point.z}, {halfSize.x, halfSize.x, halfSize.z});
    const float cap = std::abs(point.y) - halfSize.y;
    return length(std::max(side, 0.0f), std::max(cap, 0.0f)) + std::min(std::max(side, cap), 0.0f);
}

inline float segmentDistance(Vec3 point, Vec3 from, Vec3 to)
{
    const Vec3 along = to - from;
    const float span = dot(along, along);
    return length(point - from
                  - along * (span > 0 ? saturate(dot(point - from, along) / span) : 0));
}

/// The direction in which `distance` grows, from four samples `step` away.
template <class Distance>
Vec3 gradientDirection(const Distance& distance, Vec3 point, float step)
{
    constexpr Vec3 tetrahedron[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    Vec3 sum;
    for (const Vec3& corner : tetrahedron)
        sum += corner * distance(point + corner * step);
    return normalized(sum);
}

} // namespace tw
