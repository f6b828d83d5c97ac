#pragma once

#include "core/base/bytes.h"
#include "core/geometry/shape.h"
#include "core/scene/scene.h"

#include <span>

namespace tw {

/// A shape that a host gives in its own frame: a primitive about the origin, or triangles.
struct HostShape {
    Shape::Kind kind = Shape::Kind::Box; ///< A field stands for the triangles.
    Vec3 size{};
    std::span<const Vec3> points{};
    std::span<const Triangle> triangles{};
};

/// Gives an object that shape, and the scene any mesh that it needs. Returns the object's middle in
/// the shape's frame. Throws InputError.
Vec3 giveShape(Entity& object, Scene& scene, const HostShape& shape);
bool hasHostMesh(const Entity& object);

/// Those that its objects use.
void writeHostMeshes(ByteWriter& writer, const Scene& scene);
/// Adds them to `imports`, taking from `known` what that has. Throws InputError.
void readHostMeshes(ByteReader& reader, Imports& imports, const Imports& known);

} // namespace tw
