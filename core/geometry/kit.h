#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/shape.h"

namespace tw {

/// Builds a mesh from plain pieces.
class Kit {
public:
    /// A box, sphere or cylinder. Its top is `taper` times as long and wide as its bottom.
    Kit& add(Shape::Kind kind, Vec3 middle, Vec3 size, Material material, Vec3 degrees = {},
             Vec3 taper = {1, 1, 1});
    Kit& box(Vec3 middle, Vec3 size, Material material)
    {
        return add(Shape::Kind::Box, middle, size, material);
    }
    /// A square bar between two points.
    Kit& bar(Vec3 from, Vec3 to, float width, Material material);

    std::shared_ptr<const Mesh> finish() const;

private:
    void place(Shape::Kind kind, const Pose& pose, Vec3 size, Material material, Vec3 taper);

    Surface m_surface;
};

} // namespace tw
