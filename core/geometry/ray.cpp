#include "core/geometry/ray.h"

namespace tw {

std::optional<Span> intersect(const Ray& ray, const Bounds& bounds)
{
    Span span{0, std::numeric_limits<float>::max()};
    for (int axis = 0; axis < 3; ++axis) {
        const float slope = ray.direction[axis] == 0 ? 1e-20f : ray.direction[axis];
        const float a = (bounds.low[axis] - ray.origin[axis]) / slope,
                    b = (bounds.high[axis] - ray.origin[axis]) / slope;
        span = {std::max(span.enter, std::min(a, b)), std::min(span.leave, std::max(a, b))};
    }
    return !bounds.empty() && span.enter <= span.leave ? std::optional(span) : std::nullopt;
}

std::optional<float> intersect(const Ray& ray, const Region& region)
{
    const Ray local = ray.within(region.pose);
    const std::optional<Span> span = intersect(local, region.shape.bounds());
    if (!span)
        return std::nullopt;
    const float nearEnough = 5e-4f * largest(region.shape.bounds().size());
    float along = span->enter;
    for (int step = 0; step < 400 && along <= span->leave; ++step) {
        const float distance = region.shape.distance(local.at(along));
        if (distance < nearEnough)
            return along;
        along += 0.9f * distance;
    }
    return std::nullopt;
}

std::optional<float> intersectPlane(const Ray& ray, Vec3 point, Vec3 normal)
{
    const float facing = dot(ray.direction, normal);
    if (std::abs(facing) < 1e-4f)
        return std::nullopt;
    const float along = dot(point - ray.origin, normal) / facing;
    return along >= 0 ? std::optional(along) : std::nullopt;
}

std::optional<float> closestAlongLine(const Ray& ray, Vec3 point, Vec3 direction)
{
    const float cosine = dot(ray.direction, direction), sineSquared = 1 - cosine * cosine;
    if (sineSquared < 2e-3f)
        return std::nullopt;
    const Vec3 offset = ray.origin - point;
    return (dot(offset, direction) - cosine * dot(offset, ray.direction)) / sineSquared;
}

} // namespace tw
