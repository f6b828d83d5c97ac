#include "core/sim/primitives.h"

#include "core/colliders/widening.h"
#include "core/geometry/distances.h"
#include "core/sim/free_bodies.h"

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
    hasher.add(dt, acceleration, spin);
    for (const Collider& collider : colliders)
        hasher.add('s', collider.digest(), collider.isGauged);
    for (const Fill& fill : fills)
        hasher.add('f', fill.region.digest(), fill.velocity, fill.liquid, fill.floods,
                   fill.pace ? fill.pace->digest : 0);
    for (const Source& source : sources)
        hasher.add('i', source.region.digest(), source.path.digest(), source.velocity, source.flow,
                   source.parabolic, source.liquid, source.spray);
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
        hasher.add('r', body.digest());
    for (const Joint& joint : joints)
        hasher.add('j', joint.digest());
    if (sea)
        hasher.add('w', *sea, floods, sea->isStill() || (domain && domain->within >= 0) ? 0 : time);
    // Coarsely, so that a box can sleep in a pond that barely trembles.
    for (size_t i = 0; pond && i < pond->level.size(); ++i)
        hasher.add(std::round(pond->level[i] * 50 / domain->cell + 0.37f),
                   std::floor(length(pond->velocity[i]) * 200 / std::sqrt(gravity * domain->cell)));
    if (freeBodies)
        hasher.add('b', freeBodies->digest);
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
        speed = std::max(speed, length(stir.to - stir.from) / dt);
    return speed;
}

float StepInputs::rippleSpeed(const GridBox& box) const
{
    return std::sqrt(length(acceleration.at(box.bounds().middle())) * box.cell);
}

float StepInputs::cflLimit(const GridBox& box, float speed) const
{
    speed = std::max(speed, fastestDrive());
    for (const Collider& collider : colliders)
        if (collider.moves()) // Twice over, as the grid sees a solid only where it stands.
            speed = std::max(speed, 2 * collider.travelWithin(box.bounds()) / dt);
    const float strongest = std::max(strongestAcceleration(box.bounds()), 1e-6f),
                reach = 2 * box.cell;
    const float crossing = 2 * reach / (speed + std::sqrt(speed * speed + 4 * strongest * reach));
    return std::min(crossing, 0.6f * std::sqrt(box.cell / strongest));
}

StepInputs StepInputs::seenBy(const Domain& seer) const
{
    const Bounds near = seer.reach().grown(seer.cell);
    const auto reaches = [&](const Region& region) { return region.bounds().overlaps(near); };
    const auto itemReaches = [&](const auto& item) { return reaches(item.region); };
    StepInputs seen{
        .dt = dt,
        .acceleration = acceleration,
        .spin = spin,
        .colliders
        = filtered(colliders, [&](const Collider& each) { return each.swept().overlaps(near); }),
        .fills = filtered(fills, itemReaches),
        .sources = filtered(
            sources, [&](const Source& each) { return each.path.swept().overlaps(seer.reach()); }),
        .drains = filtered(drains, reaches),
        .pushes = filtered(pushes, itemReaches),
        .pulls = pulls,
        .dyes = filtered(dyes, itemReaches),
        .stirs = filtered(stirs, [&](const Stir& stir) { return stir.bounds().overlaps(near); }),
        .earthworks = earthworks,
        .blasts = filtered(
            blasts,
            [&](const Blast& blast) { return near.distanceTo(blast.position) < 2 * blast.radius; }),
        .gravity = gravity,
        .time = time,
        .sea = sea,
        .floods = floods,
        .domain = &seer};

    const auto widen = [&](auto& items) {
        for (auto& item : items)
            item.region = widenedFor(seer, item.region);
    };
    widen(seen.sources);
    widen(seen.pushes);
    widen(seen.dyes);
    for (Region& drain : seen.drains)
        drain = widenedFor(seer, drain);
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2;
        if (seer.sides[size_t(side)] != Boundary::Open || axis == seer.flatAxis)
            continue;
        const Bounds box = seer.bounds();
        Vec3 middle = box.middle(), size = box.grown(seer.cell).size();
        middle[axis] = side % 2 == 0 ? box.low[axis] : box.high[axis];
        size[axis] = 2 * seer.cell;
        seen.drains.push_back({Shape(Shape::Kind::Box, size), {middle}});
    }
    return seen;
}

} // namespace tw
