#pragma once

#include "core/base/pose.h"
#include "core/geometry/mesh.h"

#include <string>

namespace tw {

/// A linear map and then a shift.
struct Affine {
    Mat3 linear{};
    Vec3 offset{};

    Vec3 operator*(Vec3 point) const { return linear * point + offset; }
    Affine operator*(const Affine& inner) const
    {
        return {linear * inner.linear, *this * inner.offset};
    }
    /// Without its scale, shear and mirroring.
    Pose rigid() const;
};

/// The nodes, skins and animation of an imported file, as glTF 2.0 defines them, in metres with y
/// up. Its triangles at rest are those of its Import. Packs store these records as they are.
struct Model {
    struct Node {
        int32_t parent = -1; ///< It comes before this one.
        Affine fixed{}; ///< It follows the three below, and is never animated.
        Vec3 translation{};
        std::array<float, 4> rotation{0, 0, 0, 1}; ///< A quaternion: x, y, z, w.
        Vec3 scale{1, 1, 1};
        float fieldOfView = 0; ///< Degrees, if it is a camera, which looks along -z.
    };

    /// The triangles from the last primitive's end.
    struct Primitive {
        uint32_t end;
        int32_t node;
        int32_t deformer; ///< Or -1 if it can move only as a whole.
    };

    struct Bone {
        int32_t node;
        Affine inverseBind;
    };

    struct Influence {
        uint32_t bone;
        float weight;
    };

    /// A primitive that is morphed, skinned, or stretched by its nodes.
    struct Deformer {
        int32_t node = 0;
        int32_t stretches = 0; ///< 1 if a clip may scale or shear its node.
        std::vector<Vec3> points{};
        std::vector<Triangle> triangles{};
        std::vector<Vec3> morphs{}; ///< For each target, the offset of each point.
        std::vector<float> weights{}; ///< Of the targets, at rest.
        std::vector<Bone> bones{};
        std::vector<Influence> influences{}; ///< Equally many for each point.
    };

    struct Channel {
        enum class Path : uint32_t { Translation, Rotation, Scale, Weights };
        enum class Interpolation : uint32_t { Linear, Step, CubicSpline };

        int32_t node = 0;
        Path path = Path::Translation;
        Interpolation interpolation = Interpolation::Linear;
        std::vector<float> times{}; ///< Seconds, in order.
        std::vector<float> values{}; ///< A spline has a tangent before and after each.

        /// The numbers in one value.
        size_t width() const
        {
            return values.size() / times.size()
                   / (interpolation == Interpolation::CubicSpline ? 3 : 1);
        }
    };

    struct Clip {
        std::string name;
        std::vector<Channel> channels{};
    };

    std::vector<Node> nodes{};
    std::vector<std::string> names{}; ///< Of the nodes. No two are the same.
    std::vector<Primitive> primitives{};
    std::vector<Deformer> deformers{};
    std::vector<Clip> clips{};
    int32_t upInFile = 1; ///< The axis of the file that has become y.

    uint32_t firstTriangleOf(size_t primitive) const
    {
        return primitive == 0 ? 0 : primitives[primitive - 1].end;
    }
    /// -1 if there is none.
    int nodeNamed(std::string_view name) const;
    /// Whether all its indices lead somewhere, and all its numbers are moderate.
    bool isValid(size_t triangles) const;
};

} // namespace tw
