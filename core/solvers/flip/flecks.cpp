#include "core/solvers/flip/flecks.h"

#include "core/colliders/encounter.h"
#include "core/numerics/interpolation.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/flecks.cpp"
#include <hwy/foreach_target.h>

#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

// Physical: bubbles of 1 to 10 mm rise at about this many m/s, and drops of 2 mm fall at that many.
constexpr float bubbleRise = 0.22f, dropFall = 6.5f;
constexpr auto spray = float(Fleck::Kind::Spray), foam = float(Fleck::Kind::Foam),
               bubble = float(Fleck::Kind::Bubble);

using Vector8 = Float8[3];

HWY_INLINE Float8 squareOf(const Vector8& vector)
{
    return vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2];
}

// The water about eight places.
struct Carrier {
    HWY_INLINE Carrier(const MacGrid& grid, const Vector8& place)
    {
        const Layout& layout = grid.layout;
        Int8 first = truncate(0) + layout.index({});
        Vector8 t;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 among = clamp(place[axis] - 0.5f, 0, float(layout.cells[axis] - 1));
            t[axis] = among - toFloat(truncate(among));
            first = first + truncate(among) * layout.stride[axis];
        }
        int32_t offsets[8];
        store(offsets, first * 4);
        Float8 rows[4][4], rises[4];
        HWY_UNROLL(4)
        for (int row = 0; row < 4; ++row) {
            const float* corner = &grid.carrier[4 * size_t(layout.cornerOffset(2 * row))];
            const Quad8 low = gatherQuads(corner, offsets), high = gatherQuads(corner + 4, offsets);
            HWY_UNROLL(4)
            for (int k = 0; k < 4; ++k)
                rows[k][row] = mix(low.at[k], high.at[k], t[0]);
            rises[row] = high.at[3] - low.at[3];
        }
        const auto across = [&](const Float8(&four)[4]) HWY_ATTR {
            return mix(mix(four[0], four[1], t[1]), mix(four[2], four[3], t[1]), t[2]);
        };
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis)
            velocity[axis] = across(rows[axis]);
        const Float8* wet = rows[3];
        wetness = across(rows[3]);
        inward[0] = across(rises);
        inward[1] = mix(wet[1] - wet[0], wet[3] - wet[2], t[2]);
        inward[2] = mix(wet[2] - wet[0], wet[3] - wet[1], t[1]);
    }

    Vector8 velocity;
    Float8 wetness;
    Vector8 inward; // The wetness's gradient.
};

// Where some flecks would go if nothing were in the way.
struct Flights {
    static constexpr size_t most = 64;

    // What comes in.
    float kind[most], wander[3][most];
    // What comes out, with the new `kind`.
    float wanted[3][most], velocity[3][most];
    float spare[most]; // Positive if no solid or side is near the way.
};

HWY_INLINE void fly(Flights& flights, std::span<const Fleck> flecks, size_t i, const Surf& surf)
{
    int32_t offsets[8];
    store(offsets, truncate(min(laneNumbers() + float(i), float(flecks.size() - 1)))
                       * int(sizeof(Fleck) / sizeof(float)));
    const Quad8 head = gatherQuads(&flecks[0].place.x, offsets),
                tail = gatherQuads(&flecks[0].velocity.y, offsets);
    const Vector8 place{head.at[0], head.at[1], head.at[2]},
        own{head.at[3], tail.at[0], tail.at[1]};
    const Float8 age = tail.at[2], before = load(flights.kind + i);
    const Carrier water(surf.grid, place);
    const Float8 wet = water.wetness;
    const Mask8 floats = ((before < foam) & (wet > 0.45f)) | ((before > spray) & (wet < 0.6f));
    const Float8 kind
        = select(wet < 0.12f, spray, select(floats, foam, select(wet > 0.88f, bubble, before)));
    store(flights.kind + i, kind);

    const GridBox& box = surf.cut.box;
    const Vec3 atCorner = surf.inputs.acceleration.at(box.origin);
    const Mat3 slope = surf.inputs.acceleration.gradient * box.cell;
    Vector8 gravity;
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis)
        gravity[axis] = place[0] * slope.x[axis] + place[1] * slope.y[axis]
                        + place[2] * slope.z[axis] + atCorner[axis];
    const Float8 kept
        = 1
          / (sqrt(squareOf(own)) * (0.4f * surf.dt * standardGravity / (dropFall * dropFall)) + 1);
    // A plume rises faster than its bubbles would alone.
    const Float8 rise = keepIf(kind > foam, (bubbleRise + 0.15f * surf.quiet)
                                                / max(sqrt(squareOf(gravity)), standardGravity));
    // Foam keeps to the surface, and so gathers in streaks where the water sinks. Eddies too fine
    // for the grid keep it from gathering into points. Tuned by eye.
    const float cellsPerSpeed = surf.dt / box.cell;
    const Float8 pull = clamp((0.5f - wet) / (squareOf(water.inward) + 0.1f), -0.7f, 0.7f),
                 eddies = 0.0008f * surf.quiet * cellsPerSpeed / (age + 1);
    Vector8 move;
    Float8 toSide = HUGE_VALF;
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
        const Float8 velocity = select(kind < foam, (own[axis] + gravity[axis] * surf.dt) * kept,
                                       water.velocity[axis] - gravity[axis] * rise);
        move[axis] = velocity * cellsPerSpeed
                     + keepIf((kind > spray) & (kind < bubble),
                              water.inward[axis] * pull + load(flights.wander[axis] + i) * eddies);
        const Float8 wanted = place[axis] + move[axis];
        store(flights.velocity[axis] + i, velocity);
        store(flights.wanted[axis] + i, wanted);
        toSide = min(toSide, min(wanted, float(box.cells[axis]) - wanted));
    }
    Float8 spare = toSide - CutCells3D::leastGap;
    if (const CutCells3D& cut = surf.cut; cut.hasColliders()) {
        const Float8 atStart = gapsAt(cut.clearance, cut.layout, place[0], place[1], place[2]),
                     atEnd = gapsAt(cut.clearance, cut.layout, place[0] + move[0],
                                    place[1] + move[1], place[2] + move[2]);
        spare = min(spare, atEnd - 2 * cut.set.travel()
                               - max(sqrt(squareOf(move)) - atStart, Fleck::skin));
    }
    store(flights.spare + i, spare);
}

// For one whose way may meet a solid or a side.
void arrive(Fleck& fleck, Vec3 wanted, const Surf& surf)
{
    const Vec3 reached = surf.cut.keptInside(wanted);
    bool isLost = reached != wanted && fleck.kind == Fleck::Kind::Spray;
    for (int axis = 0; axis < 3 && reached != wanted; ++axis)
        isLost
            |= reached[axis] != wanted[axis] && surf.inputs.domain
               && surf.inputs.domain->sides[2 * size_t(axis) + size_t(wanted[axis] > reached[axis])]
                      != Boundary::Wall;
    if (isClear(surf.cut, fleck.place, reached)) {
        fleck.place = reached;
    } else { // Foam that has run aground stays there and soon dries, unless it is run over.
        fleck.life -= 3 * surf.dt;
        isLost |= fleck.kind == Fleck::Kind::Spray
                  || (surf.cut.set.tileAt(fleck.place).moves
                      && !isClear(surf.cut, fleck.place, fleck.place));
    }
    if (isLost)
        fleck.life = -1;
}

SoundEvent soundOf(const Fleck& fleck, SoundEvent::Kind kind, float speed, const GridBox& box)
{
    // Each stands for many drops or bubbles, whose energy is that of a fraction of a particle.
    const float mass = waterDensity * float(box.cellVolume()) / (8 * particlesPerCell);
    return {kind, box.toMetres(fleck.place), 0.5f * mass * speed * speed,
            0.0004f + 0.00005f * float(fleck.id % 16)};
}

} // namespace

void carryBatch(std::span<Fleck> flecks, const Surf& surf, std::vector<SoundEvent>& heard)
{
    constexpr size_t mostHeard = 2;
    Flights flights;
    for (size_t i = 0; i < (flecks.size() + 7) / 8 * 8; ++i) {
        const Fleck& fleck = flecks[std::min(i, flecks.size() - 1)];
        flights.kind[i] = float(fleck.kind);
        for (int axis = 0; axis < 3; ++axis)
            flights.wander[axis][i]
                = float((fleck.id * 0x9e3779b9U) >> (24 - 8 * axis) & 255) - 127.5f;
    }
    for (size_t i = 0; i < flecks.size(); i += 8)
        fly(flights, flecks, i, surf);
    for (size_t i = 0; i < flecks.size(); ++i) {
        Fleck& fleck = flecks[i];
        const Fleck before = fleck;
        const Vec3 wanted{flights.wanted[0][i], flights.wanted[1][i], flights.wanted[2][i]};
        fleck.kind = Fleck::Kind(int(flights.kind[i]));
        fleck.velocity = {flights.velocity[0][i], flights.velocity[1][i], flights.velocity[2][i]};
        fleck.age += surf.dt;
        constexpr float ageing[] = {0.3f, 1, 0.3f}; // By kind.
        fleck.life -= surf.dt * ageing[size_t(fleck.kind)];
        if (flights.spare[i] > 0)
            fleck.place = wanted;
        else
            arrive(fleck, wanted, surf);
        if (heard.size() == mostHeard)
            continue;
        if (before.kind == Fleck::Kind::Spray && fleck.kind == Fleck::Kind::Foam
            && fleck.age > 0.1f)
            heard.push_back(
                soundOf(fleck, SoundEvent::Kind::Drop, length(before.velocity), surf.cut.box));
        else if (fleck.life <= 0 && fleck.life > -1)
            heard.push_back(soundOf(fleck, SoundEvent::Kind::Bubble, surf.quiet, surf.cut.box));
    }
}

std::vector<SoundEvent> carryAll(std::span<Fleck> flecks, const Surf& surf)
{
    std::vector<SoundEvent> heard;
    for (size_t first = 0; first < flecks.size(); first += Flights::most)
        carryBatch(flecks.subspan(first, std::min(Flights::most, flecks.size() - first)), surf,
                   heard);
    return heard;
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(carryAll);

bool isClear(const CutCells3D& cut, Vec3 from, Vec3 to)
{
    if (!cut.hasColliders())
        return true;
    const ColliderSet::Tile& tile = cut.set.tileAt(from);
    const auto isInTheWay = [&](const ColliderSet::Member* member) {
        if (!member->swept.overlaps(Bounds{from, from}.joined(to).grown(Fleck::skin)))
            return false;
        const Trace trace = Encounter(*member, from, to, cut.box, 1).trace;
        return trace.beyond.distance <= Fleck::skin;
    };
    // The grid shows a thick solid that is still. The bins about a cell tell of a thin one.
    const int steps = int(largest(abs(to - from))) + 1;
    for (int k = 0; k <= steps; ++k) {
        const Vec3 place = mix(from, to, float(k) / float(steps));
        if (tile.moves
            || (cut.thinWalls.anySplit()
                && cut.thinWalls.isNearSplit(cut.layout.index(cut.layout.cellOf(place)))))
            return std::none_of(tile.members.begin(), tile.members.end(), isInTheWay);
        if (k > 0 && Trilinear(cut.layout, place).of(cut.clearance) <= Fleck::skin)
            return false;
    }
    return true;
}

// The velocity and the wetness side by side, so that a fleck reads eight places and not thirty-two.
void packCarrier(MacGrid& grid, const CutCells3D& cut)
{
    resizeField(grid.carrier, 4 * grid.layout.size());
    forEachBlock(grid.active.list(), [&, stride = grid.layout.stride](const Block& block) {
        const float *u = &grid.velocity[0][block.index], *v = &grid.velocity[1][block.index],
                    *w = &grid.velocity[2][block.index], *wetness = &grid.wetness[block.index],
                    *capacity = &cut.capacity[block.index];
        float* packed = &grid.carrier[4 * size_t(block.index)];
        for (int lane = 0; lane < 8; ++lane, packed += 4) {
            packed[0] = (u[lane] + u[lane + 1]) / 2;
            packed[1] = (v[lane] + v[lane + stride.y]) / 2;
            packed[2] = (w[lane] + w[lane + stride.z]) / 2;
            packed[3] = wetness[lane];
            if (capacity[lane] == 0) // A solid is no air.
                for (const int step : {1, stride.y, stride.z})
                    packed[3] = std::max({packed[3], wetness[lane - step], wetness[lane + step]});
        }
    });
}

std::vector<SoundEvent> carry(std::span<Fleck> flecks, const Surf& surf)
{
    return HWY_DYNAMIC_DISPATCH(carryAll)(flecks, surf);
}

} // namespace tw::flip
#endif
