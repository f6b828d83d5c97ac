#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/shape.h"

namespace tw {

/// A coarse surface that lies `radius` within a body's own, and is taken to be that thick. So it
/// stays outside what the body touches, where distances are exact and normals are clear.
struct ContactMesh {
    ContactMesh() = default;
    /// Its points are measured from `centre`.
    ContactMesh(const Shape& shape, Vec3 centre);

    std::vector<Vec3> points; ///< A ball has one.
    std::vector<std::array<uint32_t, 2>> edges;
    std::vector<Triangle> triangles;
    float radius = 0;
    /// It may be turned about y, so that a point of each rim, at +x, faces what it rolls on.
    bool isRound = false;
};

} // namespace tw
