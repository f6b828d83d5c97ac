#pragma once

#include "core/geometry/ray.h"

namespace tw {

/// Looks at `target` in the world from some way round it. On screen x and y run from -1 to 1, with
/// y up, and `aspect` is width over height.
struct Camera {
    Vec3 target{};
    float heading = 24; ///< Degrees about y; 0 looks along -z.
    float elevation = 22; ///< Degrees above the horizon.
    float distance = 3;
    float fieldOfView = 30; ///< Degrees across the shorter side of the picture.
    bool orthographic = false; ///< The scale is then the same as a perspective's at the target.
    float roll = 0; ///< Degrees that it leans to its left.

    bool operator==(const Camera&) const = default;

    /// From the eye's frame, which looks along -z, to the world.
    Pose pose() const;
    /// Half the picture's width and height at a distance of one metre, in x and y.
    Vec3 spread(float aspect) const;
    Ray rayThrough(float x, float y, float aspect) const;
    /// Screen x and y, and the depth ahead of the eye. Behind it, x and y mean nothing.
    Vec3 project(Vec3 point, float aspect) const;

    /// The same view direction, moved so that `bounds` fills the picture.
    Camera framing(const Bounds& bounds) const;
};

/// A camera's `project`, for many points.
class Projector {
public:
    Projector(const Camera& camera, float aspect);
    Vec3 operator()(Vec3 point) const;

private:
    Camera m_camera;
    Pose m_eye;
    Vec3 m_spread;
};

/// The world's horizontal axes that lie nearest to the right of the view, and away into it.
Vec3 rightOf(const Camera& camera);
inline Vec3 aheadOf(const Camera& camera)
{
    return cross({0, 1, 0}, rightOf(camera));
}

} // namespace tw
