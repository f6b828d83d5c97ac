#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/shape.h"

namespace tw {

/// A box, sphere or cylinder that fills the cube from -0.5 to 0.5.
const std::shared_ptr<const Mesh>& unitMesh(Shape::Kind kind);

} // namespace tw
