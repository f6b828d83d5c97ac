#pragma once

#include "core/geometry/mesh.h"
#include "core/sim/ground.h"
#include "core/sim/standard_layers.h"

namespace tw {

/// A sheet over the columns of a pond, with a skirt down its four sides.
struct HeightMesh {
    using Bytes = std::array<uint8_t, 4>; ///< From 0 to 1.

    struct Vertex {
        Vec3 position, normal;
        float depth; ///< Metres of water, and negative under a bank. For the ground, its top's y.
        float foam;
        float flowX, flowZ; ///< m/s
        // These two are for the skin of a 3D liquid.
        Bytes tint{}; ///< See `tintOf`.
        /// On the glass; half its share of the speed of foam; the depth overhead in quarters of the
        /// scene; and whether whitewater is near.
        Bytes traits{};
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    Int3 nodes{}; ///< The first vertices are a grid of this size, and the rest the skirt.
};

/// The square root of a liquid's own colour, and the share of that.
inline HeightMesh::Bytes tintOf(Vec3 color, float share)
{
    const auto byte = [](float value) { return uint8_t(255 * saturate(value) + 0.5f); };
    return share > 0 ? HeightMesh::Bytes{byte(std::sqrt(color.x)), byte(std::sqrt(color.y)),
                                         byte(std::sqrt(color.z)), byte(share)}
                     : HeightMesh::Bytes{};
}

/// Both have a vertex for every `stride` columns, and use the memory of `old`. The ground's skirt
/// reaches `bottom`.
HeightMesh meshGround(const Ground& ground, int stride, float bottom, HeightMesh old = {});
HeightMesh meshSurface(const SurfaceLayer& surface, const Ground& ground, int stride,
                       HeightMesh old = {});

} // namespace tw
