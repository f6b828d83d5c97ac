#include "core/sim/primitives.h"

#include "core/geometry/distances.h"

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

float Solid::travelWithin(const Bounds& area) const
{
    const Bounds bounds = start.bounds();
    float travel = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = clamp(bounds.corner(corner), area.low, area.high);
        travel = std::max(travel, length(carry(point) - point));
    }
    return travel;
}

uint64_t Solid::digest() const
{
    return Hasher().add(start.digest(), end.digest(), surfaceVelocity).value();
}

Vec3 Source::velocityAt(Vec3 point, bool inSlice) const
{
    if (!parabolic)
        return velocity;
    const Bounds& box = region.shape.bounds();
    const Vec3 local = (region.pose.toLocal(point) - box.middle()) / box.size() * 2;
    const Vec3 direction = abs(region.pose.rotation.transposeTimes(velocity));
    const int along = direction.x == largest(direction) ? 0 : direction.y >= direction.z ? 1 : 2;
    const float a = local[(along + 1) % 3], b = local[(along + 2) % 3];
    if (inSlice) {
        const Vec3 across = abs(region.pose.rotation.transposeTimes({-velocity.y, velocity.x, 0}));
        const float off = across[(along + 1) % 3] > across[(along + 2) % 3] ? a : b;
        return velocity * (1.5f * saturate(1 - off * off));
    }
    const Shape::Kind kind = region.shape.kind();
    if (kind == Shape::Kind::Sphere || (kind == Shape::Kind::Cylinder && along == 1))
        return velocity * (2 * saturate(1 - a * a - b * b));
    return velocity * (2.25f * saturate(1 - a * a) * saturate(1 - b * b));
}

Vec3 Blast::kickAt(Vec3 point, float gravity) const
{
    const Vec3 away = point - position;
    return splashSpeed > 0 ? Vec3{}
                           : normalized(away)
                                 * (strength * 2 * std::sqrt(gravity * radius)
                                    * smoothStep(radius, 0.3f * radius, length(away)));
}

float Stir::gripAt(Vec3 point) const
{
    return smoothStep(radius, radius / 2, segmentDistance(point, from, to));
}

uint64_t StepInputs::digest() const
{
    Hasher hasher;
    hasher.add(seconds, acceleration, spin);
    for (const Solid& solid : solids)
        hasher.add('s', solid.digest());
    for (const Fill& fill : fills)
        hasher.add('f', fill.region.digest(), fill.velocity, fill.liquid, fill.floods,
                   fill.pace ? fill.pace->digest : 0);
    for (const Source& source : sources)
        hasher.add('i', source.region.digest(), source.velocity, source.flow, source.parabolic,
                   source.liquid, source.spray);
    for (const Region& drain : drains)
        hasher.add('o', drain.digest());
    for (const Push& push : pushes)
        hasher.add('p', push.region.digest(), push.acceleration);
    for (const Pull& pull : pulls)
        hasher.add('a', pull);
    for (const Dye& dye : dyes)
        hasher.add('d', dye.region.digest(), dye.rate);
    for (const Stir& stir : stirs)
        hasher.add('h', stir);
    for (const Earthwork& work : earthworks)
        hasher.add('e', work.digest);
    for (const Blast& blast : blasts)
        hasher.add('x', blast);
    for (const Body& body : bodies)
        hasher.add('b', body.key, body.region.digest(), body.mass, body.hollow);
    return hasher.value();
}

float StepInputs::strongestAcceleration(const Bounds& bounds) const
{
    float field = 0, push = 0, pull = 0;
    for (int corner = 0; corner < 8; ++corner)
        field = std::max(field, length(acceleration.at(bounds.corner(corner))));
    for (const Push& each : pushes)
        push = std::max(push, length(each.acceleration));
    for (const Pull& each : pulls)
        pull += std::abs(each.strength);
    return field + push + pull;
}

float StepInputs::fastestDrive() const
{
    float speed = 0;
    for (const Source& source : sources)
        speed = std::max(speed, length(source.velocity) * (source.parabolic ? 2.25f : 1));
    for (const Stir& stir : stirs)
        speed = std::max(speed, length(stir.to - stir.from) / seconds);
    return speed;
}

float StepInputs::rippleSpeed(const GridBox& box) const
{
    return std::sqrt(length(acceleration.at(box.bounds().middle())) * box.cell);
}

float StepInputs::longestSubstep(const GridBox& box, float speed) const
{
    speed = std::max(speed, fastestDrive());
    for (const Solid& solid : solids)
        if (solid.moves()) // Twice over, as the grid sees a solid only where it stands.
            speed = std::max(speed, 2 * solid.travelWithin(box.bounds()) / seconds);
    const float strongest = std::max(strongestAcceleration(box.bounds()), 1e-6f),
                reach = 2 * box.cell;
    const float crossing = 2 * reach / (speed + std::sqrt(speed * speed + 4 * strongest * reach));
    return std::min(crossing, 0.6f * std::sqrt(box.cell / strongest));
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
            pulls,
            filtered(dyes, itemReaches),
            filtered(stirs, [&](const Stir& stir) { return stir.bounds().overlaps(bounds); }),
            earthworks,
            filtered(blasts,
                     [&](const Blast& blast) {
                         return bounds.distanceTo(blast.position) < 2 * blast.radius;
                     }),
            {},
            filtered(displacements,
                     [&](const Displacement& piece) { return bounds.contains(piece.position); }),
            gravity};
}

} // namespace tw
