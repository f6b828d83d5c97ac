#pragma once

#include "core/surface/level_set.h"

namespace tw {

/// The skin of a domain's liquid. It is closed, every edge has two faces, and no two vertices
/// coincide.
struct WaterSurface {
    enum class Touches : uint8_t { Air, Solid, Side };

    struct Vertex {
        Vec3 position, normal;
        DensityField::Sample liquid;
        Touches touches;
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

/// By marching cubes (Lorensen and Cline 1987). It is the same for any number of threads.
WaterSurface meshWater(const LevelSet& levelSet);

} // namespace tw
