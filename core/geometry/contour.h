#pragma once

#include "core/geometry/bake.h"

namespace tw {

/// The closed surface on which `field` is zero, by dual contouring: `shape`, from which the field
/// was sampled, gives the normals that keep edges and corners sharp.
Surface contour(const DistanceField& field, const ShapeFunction& shape);

} // namespace tw
