#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tw {

/// An edge of a cube: from a corner, as in `cubeCorner`, along an axis.
struct CubeEdge {
    uint8_t corner, axis;

    bool operator==(const CubeEdge&) const = default;
};

/// The triangles of marching cubes, for each set of corners that are inside. A face with two
/// opposite corners inside joins them, and no triangle has an edge across a face, so the cubes
/// together always give a manifold.
const std::array<std::vector<std::array<CubeEdge, 3>>, 256>& cubeCases();

} // namespace tw
