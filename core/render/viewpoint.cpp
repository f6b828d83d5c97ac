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
    if (const Vec3 up = camera.pose().rotation.transposeTimes(viewpoint.up); up != Vec3{})
        camera.roll = std::atan2(-up.x, up.y) / float(radiansPerDegree);
    return camera;
}

Camera usualCamera(const Scenery& scenery, float aspect)
{
    if (scenery.isOutdoors()) { // Most of a pond's box is air.
        Bounds land = scenery.bounds();
        land.high.y = land.low.y = scenery.groundUnder(mix(land.low, land.high, 0.15f));
        Camera camera = Camera{.elevation = 30}.framing(land);
        camera.distance *= aspect > 1.3f ? 0.74f : 0.95f;
        return camera;
    }
    if (!scenery.isFlat())
        return Camera{}.framing(scenery.bounds());
    Camera camera{
        .target = scenery.bounds().middle(), .heading = 0, .elevation = 0, .orthographic = true};
    const Vec3 size = scenery.bounds().size(), spread = camera.spread(aspect);
    camera.distance = 0.54f * std::max(size.x / spread.x, size.y / spread.y);
    return camera;
}

} // namespace tw
