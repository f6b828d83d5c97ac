#include "core/render/viewpoint.h"

#include "core/base/exact_math.h"

namespace tw {

Camera cameraAt(const Viewpoint& viewpoint)
{
    const Vec3 back = viewpoint.position - viewpoint.target;
    Camera camera;
    camera.target = viewpoint.target;
    camera.heading = std::atan2(back.x, back.z) / float(radiansPerDegree);
    camera.elevation = std::atan2(back.y, length(back.x, back.z)) / float(radiansPerDegree);
    camera.distance = std::max(length(back), 1e-4f);
    camera.fieldOfView = viewpoint.fieldOfView;
    return camera;
}

} // namespace tw
