#pragma once

#include "core/render/water_volume.h"

namespace tw::render {

/// The closed skin of a domain's water, flat where it lies against the glass.
struct WaterSurface {
    struct Vertex {
        Vec3 position, normal;
        float speed; ///< As a share of the speed of foam.
        float depth; ///< Metres under water.
        float onGlass; ///< 0 or 1.
        float sunlight;
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

WaterSurface meshWater(const WaterVolume& volume);

} // namespace tw::render
