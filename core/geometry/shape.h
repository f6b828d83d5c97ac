#pragma once

#include "core/base/hash.h"
#include "core/geometry/sparse_field.h"

#include <functional>
#include <memory>
#include <vector>

namespace tw {

/// A brush dragged through space: a chain of capsules that adds paint or rubs it out.
struct BrushPath {
    std::vector<Vec3> points;
    float radius = 0;
    bool erase = false;
};

class Deformation;
class Paint;

/// A piece of space in its own frame, known by its signed distance in metres. Cheap to copy.
class Shape {
public:
    enum class Kind : uint32_t { Box, Sphere, Cylinder, Painted, Field, Function };

    Shape() = default;
    /// A box, sphere or cylinder that fills `size`.
    Shape(Kind kind, Vec3 size);
    /// Later paths paint over earlier ones, and all of them over `undercoat`, a Function.
    explicit Shape(const std::vector<BrushPath>& paths, const Shape* undercoat = nullptr);
    /// `identity` stands for the field's values in digests.
    Shape(std::shared_ptr<const DistanceField> field, uint64_t identity);

    /// `distance` may fall short of the true one, but must not exceed it by much.
    Shape(std::function<float(Vec3)> distance, const Bounds& bounds, float thickness,
          uint64_t identity);

    /// A Function: the surface as it was some share of a frame ago.
    explicit Shape(std::shared_ptr<const Deformation> deformation, float ago = 0);

    /// Null unless it was made from one.
    const std::shared_ptr<const Deformation>& deformation() const { return m_deformation; }
    float ago() const { return m_ago; }

    /// A Field whose distances come from `detail` within the bounds of that.
    Shape refined(std::shared_ptr<const SparseField> detail, uint64_t identity) const;

    /// Null unless it is a Field that has not been refined.
    const DistanceField* denseField() const { return m_detail ? nullptr : m_field.get(); }
    /// Null unless it is nothing but brush paths.
    const Paint* barePaint() const { return m_function ? nullptr : m_paint.get(); }
    Kind kind() const { return m_kind; }
    const Bounds& bounds() const { return m_bounds; }
    /// No part is thinner than this, so a step of less than half of it cannot jump through.
    float thickness() const { return m_thickness; }
    uint64_t digest() const { return Hasher().add(m_kind, m_bounds, m_identity).value(); }

    float distance(Vec3 point) const;
    Vec3 normal(Vec3 point) const;

    /// Whether this becomes `other` by stretching, as an animated size makes it do.
    bool stretchesTo(const Shape& other) const
    {
        return m_kind < Kind::Painted && m_kind == other.m_kind;
    }

private:
    Kind m_kind = Kind::Box;
    Bounds m_bounds{{}, {}};
    float m_thickness = 0;
    uint64_t m_identity = 0;
    std::shared_ptr<const DistanceField> m_field;
    std::shared_ptr<const SparseField> m_detail;
    std::shared_ptr<const Paint> m_paint;
    std::shared_ptr<const Deformation> m_deformation;
    float m_ago = 0;
    std::shared_ptr<const std::function<float(Vec3)>> m_function;
};

/// A shape placed in the tank.
struct Region {
    Shape shape;
    Pose pose;

    float distance(Vec3 point) const { return shape.distance(pose.toLocal(point)); }
    Vec3 normal(Vec3 point) const { return pose.rotation * shape.normal(pose.toLocal(point)); }
    Bounds bounds() const { return pose.toParent(shape.bounds()); }
    uint64_t digest() const { return Hasher().add(shape.digest(), pose).value(); }
};

/// A Function, in the frame that the regions are placed in.
Shape unionOf(const std::vector<Region>& parts);

} // namespace tw
