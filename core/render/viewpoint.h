#pragma once

#include "core/render/camera.h"
#include "core/sim/scenery.h"

namespace tw {

/// The camera that stands at a viewpoint.
Camera cameraAt(const Viewpoint& viewpoint);

/// One that shows all of the domains: from the front if they are flat, and else from a corner.
/// `aspect` is the picture's width over its height.
Camera usualCamera(const Scenery& scenery, float aspect);

/// The one at the viewpoint if there is one, and else the usual one.
inline Camera cameraFor(const std::optional<Viewpoint>& viewpoint, const Scenery& scenery,
                        float aspect)
{
    return viewpoint ? cameraAt(*viewpoint) : usualCamera(scenery, aspect);
}

} // namespace tw
