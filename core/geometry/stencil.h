#pragma once

#include "core/geometry/bake.h"
#include "core/geometry/import.h"
#include "core/geometry/shape.h"

namespace tw {

/// The distance in x and y to the dark parts of a picture that is stretched over `size`, with its
/// top toward +y. The field is flat, and there is no mesh.
Bake bakeStencil(const HeightMap& picture, Vec3 size);

/// Those parts, drawn out along z to fill `size`. `identity` stands for the field in digests.
Shape stencilShape(const std::shared_ptr<const DistanceField>& field, Vec3 size, uint64_t identity);

} // namespace tw
