#pragma once

#include "core/geometry/mesh.h"
#include "core/sim/ground.h"
#include "core/sim/standard_layers.h"

namespace tw {

/// A sheet over the columns of a pond, with a skirt down its four sides.
struct HeightMesh {
    struct Vertex {
        Vec3 position, normal;
        float depth; ///< Metres of water, and negative under a bank. For the ground, its top's y.
        float foam;
        float flowX, flowZ; ///< m/s
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    Int3 nodes{}; ///< The first vertices are a grid of this size, and the rest the skirt.
};

/// Both have a vertex for every `stride` columns. The ground's skirt reaches `bottom`.
HeightMesh meshGround(const Ground& ground, int stride, float bottom);
HeightMesh meshSurface(const SurfaceLayer& surface, const Ground& ground, int stride);

} // namespace tw
