#include "core/colliders/collider.h"

namespace tw {

Region MovingRegion::at(float fraction) const
{
    if (fraction <= 0 || !moves())
        return start;
    if (fraction >= 1)
        return end;
    Region region = start;
    region.pose.position = mix(start.pose.position, end.pose.position, fraction);
    region.pose.rotation = Mat3::between(start.pose.rotation, end.pose.rotation, fraction);
    if (start.shape.stretchesTo(end.shape)) {
        const Vec3 size = mix(start.shape.bounds().size(), end.shape.bounds().size(), fraction);
        region.shape = Shape(start.shape.kind(), size);
    }
    return region;
}

Vec3 MovingRegion::carry(Vec3 point) const
{
    if (!moves())
        return point;
    Vec3 local = start.pose.toLocal(point);
    if (start.shape.stretchesTo(end.shape)) {
        const Bounds& before = start.shape.bounds();
        local += clamp(local, before.low, before.high)
                 * (end.shape.bounds().high / before.high - Vec3::all(1));
    }
    return end.pose.toParent(local);
}

float MovingRegion::travelWithin(const Bounds& area) const
{
    const Bounds bounds = start.bounds();
    float travel = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = clamp(bounds.corner(corner), area.low, area.high);
        travel = std::max(travel, length(carry(point) - point));
    }
    return travel;
}

} // namespace tw
