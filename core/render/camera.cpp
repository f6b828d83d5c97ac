#include "core/render/camera.h"

#include "core/base/exact_math.h"

namespace tw {

Pose Camera::pose() const
{
    const Mat3 rotation
        = Mat3::fromAngles({-elevation, heading, 0}) * Mat3::fromAngles({0, 0, roll});
    return {target + rotation.z * distance, rotation};
}

Vec3 Camera::spread(float aspect) const
{
    const auto tangent = float(sinDegrees(fieldOfView / 2) / cosDegrees(fieldOfView / 2));
    return Vec3{std::max(aspect, 1.0f), std::max(1 / aspect, 1.0f), 0} * tangent;
}

Ray Camera::rayThrough(float x, float y, float aspect) const
{
    const Pose eye = pose();
    const Vec3 across = spread(aspect) * Vec3{x, y, 0};
    if (orthographic) // From well behind the eye, since zooming in must not cut into things.
        return {eye.toParent((across + Vec3{0, 0, 20}) * distance), -eye.rotation.z};
    return {eye.position, eye.rotation * normalized(across - Vec3{0, 0, 1})};
}

Vec3 Camera::project(Vec3 point, float aspect) const
{
    return Projector(*this, aspect)(point);
}

Projector::Projector(const Camera& camera, float aspect)
    : m_camera(camera)
    , m_eye(camera.pose())
    , m_spread(camera.spread(aspect))
{
}

Vec3 Projector::operator()(Vec3 point) const
{
    const Vec3 seen = m_eye.toLocal(point);
    const Vec3 half = m_spread * (m_camera.orthographic ? m_camera.distance : -seen.z);
    return {seen.x / half.x, seen.y / half.y, -seen.z};
}

Camera Camera::framing(const Bounds& bounds) const
{
    Camera camera = *this;
    camera.target = bounds.middle();
    camera.distance
        = std::max(length(bounds.size()), 1e-3f) * 0.5f / float(sinDegrees(fieldOfView / 2));
    return camera;
}

Vec3 rightOf(const Camera& camera)
{
    return Mat3::fromAngles({0, 90 * std::round(camera.heading / 90), 0}).x;
}

} // namespace tw
