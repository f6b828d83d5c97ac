#pragma once

#include "core/render/camera.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/texels.h"

namespace tw {

/// How far the water at each pixel of a picture moves in the next `seconds`, by when the camera is
/// `next`. Red is to the right and green up, as shares of the picture. Alpha is 1 where there is
/// water, and the vectors are carried on a little beyond it.
TexelImage motionVectors(const Moment& moment, const Camera& camera, const Camera& next,
                         double seconds, QSize size);

} // namespace tw
