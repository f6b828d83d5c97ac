#pragma once

#include "core/geometry/distance_field.h"
#include "core/geometry/mesh.h"

#include <functional>

namespace tw {

struct ShapeSample {
    float distance; ///< Metres, negative inside; need only be accurate near the surface.
    Material material;
};

/// Must be safe to call from several threads.
using ShapeFunction = std::function<ShapeSample(Vec3)>;

/// What is drawn and what water hits, from one function. They agree within half a field cell.
struct Bake {
    DistanceField field;
    Mesh mesh;

    size_t bytes() const
    {
        return field.values.size() * sizeof(float) + mesh.vertices.size() * sizeof(Vertex)
               + mesh.triangles.size() * sizeof(Triangle);
    }
};

/// The shape must lie within `bounds`. `resolution` counts cells along their longest side.
DistanceField sampleField(const ShapeFunction& shape, const Bounds& bounds, int resolution);
Bake bake(const ShapeFunction& shape, const Bounds& bounds, int resolution);

} // namespace tw
