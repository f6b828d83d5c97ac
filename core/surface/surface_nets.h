#pragma once

#include "core/surface/density_field.h"

namespace tw {

/// The closed skin of a domain's water, flat where it lies against the glass.
struct WaterSurface {
    struct Vertex {
        Vec3 position, normal;
        float speed; ///< m/s
        bool onGlass;
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

WaterSurface meshWater(const DensityField& volume);

} // namespace tw
