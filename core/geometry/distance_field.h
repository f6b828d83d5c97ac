#pragma once

#include "core/base/int3.h"
#include "core/base/pose.h"

#include <vector>

namespace tw {

/// Signed distances in metres, negative inside, on a regular grid of at least two nodes a side.
/// The outermost nodes are all outside the shape.
struct DistanceField {
    Vec3 origin;
    float cell = 0;
    Int3 nodes;
    std::vector<float> values;

    float at(Int3 node) const { return values[size_t(nodes.offsetOf(node))]; }
    Vec3 position(Int3 node) const { return origin + node.toVec3() * cell; }
    Bounds bounds() const { return {origin, position(nodes - Int3::all(1))}; }

    /// Trilinear within the grid; beyond it, no more than the true distance.
    float distance(Vec3 point) const;
};

/// Trilinear, at a place from 0 to the last node of a grid with x running fastest.
inline float interpolate(const float* values, Int3 nodes, Vec3 place)
{
    const Int3 base{std::min(int(place.x), nodes.x - 2), std::min(int(place.y), nodes.y - 2),
                    std::min(int(place.z), nodes.z - 2)};
    const Vec3 t = place - base.toVec3();
    const float* first = values + nodes.offsetOf(base);
    const auto row = [&](int y, int z) {
        const float* pair = first + nodes.offsetOf({0, y, z});
        return mix(pair[0], pair[1], t.x);
    };
    return mix(mix(row(0, 0), row(1, 0), t.y), mix(row(0, 1), row(1, 1), t.y), t.z);
}

inline float DistanceField::distance(Vec3 point) const
{
    const Vec3 wanted = (point - origin) * (1 / cell);
    const Vec3 inside = clamp(wanted, {}, (nodes - Int3::all(1)).toVec3());
    const float value = interpolate(values.data(), nodes, inside);
    return wanted == inside ? value : length(value, length(wanted - inside) * cell);
}

} // namespace tw
