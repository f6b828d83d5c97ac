#include "core/sim/primitives.h"

#include <iterator>

namespace tw {
namespace {

template <class Item, class Keep>
std::vector<Item> filtered(const std::vector<Item>& items, Keep keep)
{
    std::vector<Item> kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept), keep);
    return kept;
}

} // namespace

Region Solid::at(float fraction) const
{
    if (fraction <= 0 || !moves())
        return start;
    if (fraction >= 1)
        return end;
    Region region = start;
    region.pose.position = mix(start.pose.position, end.pose.position, fraction);
    // A frame's turn is small, so blending the axes and squaring them up again is close enough.
    const Mat3 blend = start.pose.rotation * (1 - fraction) + end.pose.rotation * fraction;
    const Vec3 z = normalized(cross(blend.x, blend.y));
    if (dot(z, z) > 0)
        region.pose.rotation = {normalized(blend.x), cross(z, normalized(blend.x)), z};
    if (start.shape.stretchesTo(end.shape)) {
        const Vec3 size = mix(start.shape.bounds().size(), end.shape.bounds().size(), fraction);
        region.shape = Shape(start.shape.kind(), size);
    }
    return region;
}

Vec3 Solid::carry(Vec3 point) const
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

uint64_t Solid::digest() const
{
    return Hasher().add(start.digest(), end.digest(), surfaceVelocity).value();
}

Vec3 Source::velocityAt(Vec3 point) const
{
    if (!parabolic)
        return velocity;
    const Bounds& box = region.shape.bounds();
    const Vec3 local = (region.pose.toLocal(point) - box.middle()) / box.size() * 2;
    const Vec3 direction = abs(region.pose.rotation.transposeTimes(velocity));
    const int along = direction.x == largest(direction) ? 0 : direction.y >= direction.z ? 1 : 2;
    const float a = local[(along + 1) % 3], b = local[(along + 2) % 3];
    const Shape::Kind kind = region.shape.kind();
    if (kind == Shape::Kind::Sphere || (kind == Shape::Kind::Cylinder && along == 1))
        return velocity * (2 * saturate(1 - a * a - b * b));
    return velocity * (2.25f * saturate(1 - a * a) * saturate(1 - b * b));
}

uint64_t StepInputs::digest() const
{
    Hasher hasher;
    hasher.add(seconds, acceleration, spin);
    for (const Solid& solid : solids)
        hasher.add('s', solid.digest());
    for (const Fill& fill : fills)
        hasher.add('f', fill.region.digest(), fill.velocity);
    for (const Source& source : sources)
        hasher.add('i', source.region.digest(), source.velocity, source.flow, source.parabolic);
    for (const Region& drain : drains)
        hasher.add('o', drain.digest());
    for (const Push& push : pushes)
        hasher.add('p', push.region.digest(), push.acceleration);
    for (const Pull& pull : pulls)
        hasher.add('a', pull);
    return hasher.value();
}

StepInputs StepInputs::within(const Bounds& bounds) const
{
    const auto reaches = [&](const Region& region) { return region.bounds().overlaps(bounds); };
    const auto itemReaches = [&](const auto& item) { return reaches(item.region); };
    return {seconds,
            acceleration,
            spin,
            filtered(solids, [&](const Solid& s) { return reaches(s.start) || reaches(s.end); }),
            filtered(fills, itemReaches),
            filtered(sources, itemReaches),
            filtered(drains, reaches),
            filtered(pushes, itemReaches),
            pulls};
}

} // namespace tw
