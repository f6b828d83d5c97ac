#pragma once

#include "core/scene/object_type.h"

namespace tw {

/// An object as it is at time 0, without its tracks. This may bake.
Lowered lowerAlone(const Entity& object, BakeCache& bakes);

/// A plain sRGB colour, from 0 to 1, that stands for the painted look in previews of a shape.
Vec3 previewColor(const Vertex& vertex, const Prop& prop);

/// A hull's mesh with triangles small enough for its patches of rust. Any other stays as it is.
Mesh previewMesh(const Prop& prop);

} // namespace tw
