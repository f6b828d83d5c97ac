#pragma once

#include "core/base/vec3.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tw {

/// What a surface is made of. The renderer gives each its look; packs store these numbers.
enum class Material : uint32_t { Plain, Rock, Planking, Deck, Cabin, Roof, Window, Iron };

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Material material = Material::Plain;
};

/// Anticlockwise seen from outside.
using Triangle = std::array<uint32_t, 3>;

/// Ready to draw: vertices are split along creases and between materials.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

/// Bare connected geometry, before shading.
struct Surface {
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
    std::vector<Material> materials; ///< For each triangle.

    /// Twice as long as the triangle's area.
    Vec3 areaNormal(const Triangle& t) const
    {
        return cross(points[t[1]] - points[t[0]], points[t[2]] - points[t[0]]);
    }
};

} // namespace tw
