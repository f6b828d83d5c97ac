#pragma once

#include "core/base/hash.h"
#include "core/base/shared_exponent.h"
#include "core/base/wording.h"
#include "core/geometry/mesh.h"
#include "core/geometry/model.h"

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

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

/// Row by row from the top.
template <class Texel>
struct Bitmap {
    int32_t width = 0, height = 0;
    std::vector<Texel> texels{};

    bool isWhole() const
    {
        return width >= 0 && height >= 0 && texels.size() == uint64_t(width) * uint64_t(height);
    }
};

/// The colours that a file gives its triangles. Colours are sRGB.
struct Coat {
    using Rgba = std::array<uint8_t, 4>;

    struct Corner {
        float u, v; ///< From the top left of its texture.
        Rgba color; ///< It multiplies the texture.
    };
    /// The triangles from the last part's end have one texture.
    struct Part {
        uint32_t end;
        int32_t texture; ///< Or -1.
    };

    std::vector<Corner> corners; ///< Three for each triangle, or none at all.
    std::vector<Part> parts;
    std::vector<std::shared_ptr<const Bitmap<Rgba>>> textures; ///< The parts of a model share them.
};

/// What a file that a scene names holds: triangles, heights or a panorama, or else the reason why
/// not. The core reads no files, so they reach it like this.
struct Import {
    std::string failure;
    std::vector<Vec3> points; ///< Stretched to fill the cube from -0.5 to 0.5.
    std::vector<Triangle> triangles;
    Vec3 size; ///< What it had before that. Of heights it is 0 where the file does not tell metres.
    HeightMap map;
    uint64_t digest = 0; ///< Of its shape or its panorama. Colours must not re-simulate the water.
    Coat coat{};
    Bitmap<SharedExponent> panorama{}; ///< Linear light, by longitude and latitude.
    uint64_t coatDigest = 0;
    // A pack keeps these three, and `size`, only for a file that is used as a model.
    Vec3 middle{}; ///< Of the box that its points had.
    Model model{};
    uint64_t modelDigest = 0;

    // A pack does not keep these two.
    /// What was left out or may be misread, when it is taken as a mesh or as heights.
    std::vector<std::string> caveats{};
    std::vector<std::string> companions{}; ///< Other files that belong to it, by their full paths.
};

/// Gives an import its points, with those that coincide as one.
class PointWelder {
public:
    PointWelder(std::vector<Vec3>& points, size_t expected)
        : m_points(points)
        , m_indices(expected)
    {
    }

    uint32_t indexOf(Vec3 point)
    {
        const auto entry = m_indices.try_emplace(point, uint32_t(m_points.size()));
        if (entry.second)
            m_points.push_back(point);
        return entry.first->second;
    }

private:
    struct Hash {
        size_t operator()(Vec3 point) const
        {
            return size_t(Hasher().add(point + Vec3{}).value());
        } // The sum has no negative zero.
    };

    std::vector<Vec3>& m_points;
    std::unordered_map<Vec3, uint32_t, Hash> m_indices;
};

/// Calls visit(part, corner of the coat, vertex of the mesh) for the corners of a model's
/// triangles, each followed by its back. `mesh` is the one that was baked from it.
template <class Visit>
void forCoatedCorners(const Import& model, const Mesh& mesh, Visit visit)
{
    size_t triangle = 0;
    for (const Coat::Part& part : model.coat.parts)
        for (; triangle < part.end; ++triangle) {
            const Triangle &front = mesh.triangles[triangle],
                           &back = mesh.triangles[mesh.triangles.size() - 1 - triangle];
            for (size_t corner = 0; corner < 3; ++corner)
                visit(part, 3 * triangle + corner, front[corner]);
            for (size_t corner = 0; corner < 3; ++corner)
                visit(part, 3 * triangle + (3 - corner) % 3, back[corner]);
        }
}

/// Whether a file's name ends as that of a mesh does.
inline bool isMeshName(std::string_view path)
{
    const std::string name = lowerCase(path);
    return name.ends_with(".gltf") || name.ends_with(".glb") || name.ends_with(".obj")
           || name.ends_with(".fbx") || name.ends_with(".stl") || name.ends_with(".ply");
}

/// By the path as the scene gives it.
using Imports = std::map<std::string, std::shared_ptr<const Import>>;

} // namespace tw
