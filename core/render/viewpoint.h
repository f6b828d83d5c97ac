#pragma once

#include "core/render/camera.h"
#include "core/sim/scenery.h"

namespace tw {

/// The camera that stands at a viewpoint, upright.
Camera cameraAt(const Viewpoint& viewpoint);

} // namespace tw
