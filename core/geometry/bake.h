#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/sparse_field.h"

#include <functional>
#include <memory>
#include <string>

namespace tw {

class DeformingMesh;
struct Import;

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
    SparseField detail{};
    bool goesInPacks = true; ///< One that has `detail` cannot, and is baked again from the pack.
    std::vector<std::string>
        states{}; ///< A preroll has these instead: the bodies', then each domain's.

    // A piece of a model has one of these two instead.
    std::shared_ptr<const Import> excerpt{};
    std::shared_ptr<const DeformingMesh> deforming{};

    size_t bytes() const;
};

/// The shape must lie within `bounds`. `resolution` counts cells along their longest side.
DistanceField sampleField(const ShapeFunction& shape, const Bounds& bounds, int resolution);
Bake bake(const ShapeFunction& shape, const Bounds& bounds, int resolution);

} // namespace tw
