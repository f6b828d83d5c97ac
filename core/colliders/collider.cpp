#include "core/colliders/collider.h"

#include "core/geometry/deformation.h"

namespace tw {
namespace {

// The share of its deformation's frame that a region goes through.
float spanOf(const MovingRegion& region)
{
    const Shape &first = region.start.shape, &last = region.end.shape;
    const bool isSame
        = first.deformation() && first.deformation()->digest() == last.deformation()->digest();
    return (isSame ? first.ago() : 1) - last.ago();
}

} // namespace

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
    } else if (end.shape.deformation()) {
        region.shape
            = Shape(end.shape.deformation(), end.shape.ago() + (1 - fraction) * spanOf(*this));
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
    } else if (end.shape.deformation()) {
        local += end.shape.deformation()->displacementAt(local) * spanOf(*this);
    }
    return end.pose.toParent(local);
}

float MovingRegion::travelWithin(const Bounds& area) const
{
    const Bounds bounds = start.bounds();
    float travel = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = clamp(bounds.corner(corner), area.low, area.high);
        travel = std::max(
            travel, length((end.shape.deformation() ? end.pose.toParent(start.pose.toLocal(point))
                                                    : carry(point))
                           - point));
    }
    return end.shape.deformation() ? travel + end.shape.deformation()->travel() * spanOf(*this)
                                   : travel;
}

} // namespace tw
