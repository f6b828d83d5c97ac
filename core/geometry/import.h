#pragma once

#include "core/base/wording.h"
#include "core/geometry/mesh.h"

#include <map>
#include <memory>
#include <string>

namespace tw {

/// Heights from 0 to 1 at evenly spaced points, from corner to corner, with x running fastest.
struct HeightMap {
    int32_t width = 0, depth = 0;
    std::vector<float> heights;
    std::vector<uint8_t> dark{}; ///< 1 where the picture is nearer black than white, and not clear.

    /// For shares of its width and depth.
    float at(float x, float z) const
    {
        const float u = saturate(x) * float(width - 1), v = saturate(z) * float(depth - 1);
        const int left = int(u), near = int(v), right = std::min(left + 1, width - 1);
        const auto row = [&](int j) {
            return mix(heights[j * width + left], heights[j * width + right], u - float(left));
        };
        return mix(row(near), row(std::min(near + 1, depth - 1)), v - float(near));
    }
};

/// What a file that a scene names holds: triangles or heights, or else the reason why not. The
/// core reads no files, so they reach it like this.
struct Import {
    std::string failure;
    std::vector<Vec3> points; ///< Stretched to fill the cube from -0.5 to 0.5.
    std::vector<Triangle> triangles;
    Vec3 size; ///< What it had before that.
    HeightMap map;
    uint64_t digest = 0;

    // A pack does not keep these two.
    /// What was left out or may be misread, when it is taken as a mesh or as heights.
    std::vector<std::string> caveats{};
    std::vector<std::string> companions{}; ///< Other files that belong to it, by their full paths.
};

/// Whether a file's name ends as that of a mesh does.
inline bool isMeshName(std::string_view path)
{
    const std::string name = lowerCase(path);
    return name.ends_with(".gltf") || name.ends_with(".glb") || name.ends_with(".obj")
           || name.ends_with(".stl") || name.ends_with(".ply");
}

/// By the path as the scene gives it.
using Imports = std::map<std::string, std::shared_ptr<const Import>>;

} // namespace tw
