#pragma once

#include "core/render/stage.h"
#include "core/sim/ground.h"

namespace tw::render {

/// A sheet over the columns of a pond, with a skirt down its four sides.
struct PondMesh {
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
PondMesh meshGround(const Ground& ground, int stride, float bottom);
PondMesh meshSurface(const SurfaceLayer& surface, const Ground& ground, int stride);

/// The colour of the ground, and its roughness in alpha, for `size` points across the pond.
std::vector<Rgba> coverTexels(const Ground& ground, const std::vector<Earthwork>& works, Int3 size);

} // namespace tw::render
