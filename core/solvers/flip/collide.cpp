#include "core/solvers/flip/collide.h"

#include "core/base/random.h"
#include "core/colliders/encounter.h"
#include "core/particles/eviction.h"

#include <atomic>
#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/collide.cpp"
#include <hwy/foreach_target.h>

#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

HWY_INLINE Float8 provenGaps(const CutCells3D& cut, const std::array<Floats, 3>& places, int i)
{
    return gapsAt(cut.clearance, cut.layout, load(&places[0][i]), load(&places[1][i]),
                  load(&places[2][i]));
}

// Gives each particle the gap that its cell's clearance proves, and visits those that may touch.
void boundGaps(Floats& gaps, const ParticleSet& particles, const CutCells3D& cut,
               VisitParticles visit)
{
    forScreened(
        particles.count,
        [&, out = gaps.data()](int i) {
            const Float8 gap = provenGaps(cut, particles.position, i);
            store(out + i, gap);
            return gap < CutCells3D::leastGap;
        },
        visit);
}

// Visits the particles whose moves the gaps at their two ends do not show to be clear.
void findReaching(const Floats& gaps, const ParticleSet& particles, const CutCells3D& cut,
                  VisitParticles visit)
{
    forScreened(
        particles.count,
        [&, spare = cut.set.travel() + CutCells3D::leastGap](int i) {
            Float8 square = 0;
            HWY_UNROLL(3)
            for (int axis = 0; axis < 3; ++axis) {
                const Float8 move
                    = load(&particles.moved[axis][i]) - load(&particles.position[axis][i]);
                square = square + move * move;
            }
            const Float8 beyond = sqrt(square) + spare - load(&gaps[i]);
            if (!any(beyond > 0))
                return beyond > 0;
            return (beyond > 0) & (beyond + spare > provenGaps(cut, particles.moved, i));
        },
        visit);
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {
namespace {

HWY_EXPORT(boundGaps);
HWY_EXPORT(findReaching);

using Member = ColliderSet::Member;

constexpr float margin = CutCells3D::leastGap;

constexpr int batchSize = 64;

// The distances of a batch of particles that are in one tile.
void sampleAt(float* distances, const ColliderSet& colliders, const ColliderSet::Tile& tile,
              const std::array<Floats, 3>& places, const int32_t* chosen, int count,
              Pose Member::*toShape)
{
    Points8 groups[batchSize / 8];
    const int used = (count + 7) / 8;
    Bounds area;
    for (int k = 0; k < 8 * used; ++k) {
        const int i = chosen[std::min(k, count - 1)];
        const Vec3 place{places[0][i], places[1][i], places[2][i]};
        groups[k / 8].set(k % 8, place);
        area = area.joined(place);
    }
    colliders.sample(tile, {groups, size_t(used)}, area, toShape, 1.5f, distances);
}

// Calls visit(particle, distance, tile) for those that `choose` gives a tile. The distances are of
// `places`, and are found in batches.
template <class Choose, class Visit>
void forChosen(const ColliderSet& colliders, std::span<const int32_t> candidates,
               const std::array<Floats, 3>& places, Pose Member::*toShape, Choose choose,
               Visit visit)
{
    const ColliderSet::Tile* tile = nullptr;
    int32_t chosen[batchSize];
    int filled = 0;
    const auto flush = [&] {
        float distances[batchSize];
        sampleAt(distances, colliders, *tile, places, chosen, filled, toShape);
        for (int lane = 0; lane < filled; ++lane)
            visit(chosen[lane], distances[lane], *tile);
        filled = 0;
    };
    for (const int32_t i : candidates) {
        const ColliderSet::Tile* own = choose(i);
        if (!own)
            continue;
        if (filled == batchSize || (filled > 0 && own != tile))
            flush();
        tile = own;
        chosen[filled++] = i;
    }
    if (filled > 0)
        flush();
}

Int3 cellOf(Vec3 place)
{
    return {int(place.x), int(place.y), int(place.z)};
}

// One particle's move, in cells.
struct Move {
    Vec3 from, to, velocity;
};

// Returns whether the solid turned the move aside.
bool slideAlong(Move& move, const Encounter& met, const Member& member,
                const ColliderSet& colliders)
{
    if (!met.trace.enters() && met.trace.beyond.distance > 0.9f * margin)
        return false;
    const Stop stop = met.trace.enters() ? met.contact() : met.trace.beyond;
    const Vec3 touch = met.placeAt(stop.along), normal = member.normalAtEnd(touch);
    move.to += normal * std::max(0.0f, margin - stop.distance - dot(move.to - touch, normal));
    const Vec3 wall = colliders.velocity(member, touch);
    move.velocity -= normal * std::min(0.0f, dot(move.velocity - wall, normal));
    return true;
}

// Sliding along one solid can lead into another, so the move is traced until all let it pass.
void resolve(Move& move, uint32_t id, const std::vector<const Member*>& members,
             const CutCells3D& cut)
{
    const auto inTheWay = [&](const Member* member) {
        return member->swept.overlaps(
            Bounds{move.from, move.from}.joined(move.to).grown(JointWatch::reach));
    };
    float stride = 1;
    const Member* last = nullptr; // To turn it.
    for (int turns = 0; turns < 3;) {
        bool turned = false;
        JointWatch watch;
        for (const Member* member : members) {
            if (!inTheWay(member))
                continue;
            const Encounter met(*member, move.from, move.to, cut.box, stride);
            if (slideAlong(move, met, *member, cut.set)) {
                turned = true;
                last = member;
            }
            watch.add(met.trace);
        }
        if (!turned && (!watch.mayPassJoint() || stride == graze))
            return;
        stride = watch.mayPassJoint() ? graze : stride;
        turns += int(turned);
        move.to = cut.keptInside(move.to);
    }
    // Wedged in a crevice: it loses its own speed, and stops short of whatever is still in the way.
    move.velocity = cut.set.velocity(*last, move.from);
    for (const Member* member : members) {
        if (!inTheWay(member))
            continue;
        if (const Encounter met(*member, move.from, move.to, cut.box, graze); met.trace.enters()) {
            move.to = cut.keptInside(met.placeAt(0));
            move.velocity = cut.set.velocity(*member, move.from);
            break;
        }
    }
    if (cut.passage({move.from, Waypoint::Start}, {move.to, Waypoint::End}) > Passage::CutsEdge)
        move.to = squeezeOut(move.from, id, cut).value_or(move.to);
}

} // namespace

std::vector<int> measureGaps(Floats& gaps, const ParticleSet& particles, const CutCells3D& cut,
                             bool checksAll)
{
    gaps.resize(cut.set.empty() ? 0 : size_t(particles.count) + 8);
    if (gaps.empty())
        return {};
    std::atomic<bool> anyBuried = false;
    const auto choose = [&](int i) {
        const ColliderSet::Tile& tile = cut.set.tileAt(cellOf(particles.positionOf(i)));
        return checksAll || tile.moves ? &tile : nullptr;
    };
    HWY_DYNAMIC_DISPATCH(boundGaps)
    (gaps, particles, cut, [&](std::span<const int32_t> touching) {
        forChosen(cut.set, touching, particles.position, &Member::toStart, choose,
                  [&](int i, float distance, const ColliderSet::Tile&) {
                      gaps[i] = distance;
                      if (distance < 0)
                          anyBuried = true;
                  });
    });
    std::vector<int> buried;
    for (int i = 0, end = anyBuried ? particles.count : 0; i < end; ++i)
        if (gaps[i] < 0)
            buried.push_back(i);
    return buried;
}

void overflow(ParticleSet& particles, const Bins& bins, const Floats& gaps, const CutCells3D& cut)
{
    for (const Bins::Slab& slab : bins.slabs)
        for (const int32_t i : slab.surplus) {
            if (gaps.empty() || gaps[i] > 0.5f)
                continue;
            const Vec3 place = particles.positionOf(i);
            const Vec3 to = cut.keptInside(
                place + Random(Hasher().add(place).add(particles.id[i]).value()).inCube(1.5f));
            for (int axis = 0; axis < 3; ++axis)
                particles.moved[axis][i] = to[axis];
        }
}

void collide(ParticleSet& particles, const Floats& gaps, const CutCells3D& cut, float dt)
{
    std::array<Floats, 3>& moved = particles.moved;
    const auto moveOf = [&](int i) {
        return Move{particles.positionOf(i),
                    {moved[0][i], moved[1][i], moved[2][i]},
                    particles.velocityOf(i)};
    };
    const auto choose = [&](int i) -> const ColliderSet::Tile* {
        const ColliderSet::Tile& tile = cut.set.tileAt(cellOf(particles.positionOf(i)));
        return tile.members.empty() ? nullptr : &tile;
    };
    const auto trace = [&](int i, float gapAtEnd, const ColliderSet::Tile& tile) {
        const Move wanted = moveOf(i);
        if (gapAtEnd > 0.9f * margin
            && gaps[i] + gapAtEnd + tile.stride > length(wanted.to - wanted.from) + tile.travel)
            return;
        Move move = wanted;
        resolve(move, particles.id[i], tile.members, cut);
        if (move.to == wanted.to)
            return;
        // A drop that is wedged must not keep a speed that takes it nowhere.
        const float possible = 2 * length(move.to - move.from) * cut.box.cell / dt,
                    speed = length(move.velocity);
        particles.setVelocity(i, speed > possible ? move.velocity * (possible / speed)
                                                  : move.velocity);
        for (int axis = 0; axis < 3; ++axis)
            moved[axis][i] = move.to[axis];
    };
    const auto traceAll = [&](std::span<const int32_t> reaching) {
        forChosen(cut.set, reaching, moved, &Member::toEnd, choose, trace);
    };
    if (!gaps.empty())
        HWY_DYNAMIC_DISPATCH(findReaching)(gaps, particles, cut, traceAll);
}

} // namespace tw::flip
#endif
