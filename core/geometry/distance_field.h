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
float interpolate(const float* values, Int3 nodes, Vec3 place);

} // namespace tw
