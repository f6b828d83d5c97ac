#include "core/solvers/mpm/collide.h"

#include "core/particles/eviction.h"

#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/collide.cpp"
#include <hwy/foreach_target.h>

#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

// Turns each move that keeps clear of the walls into the place where it ends, and visits the rest.
void moveInTheOpen(Particles& particles, const CutCells2D& walls, VisitParticles visit)
{
    forScreened(
        particles.count,
        [&walls, xs = particles.position[0].data(), ys = particles.position[1].data(),
         toX = particles.moved[0].data(), toY = particles.moved[1].data()](int i) {
            const Float8 x = load(xs + i), y = load(ys + i), dx = load(toX + i), dy = load(toY + i);
            const Mask8 near = inCellsOf(walls.wallDistance, walls.layout, x + dx * 0.5f + 0.5f,
                                         y + dy * 0.5f + 0.5f, 0)
                               < sqrt(dx * dx + dy * dy) * 0.5f + 1.001f;
            store(toX + i, select(near, dx, x + dx));
            store(toY + i, select(near, dy, y + dy));
            return near;
        },
        visit);
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {
namespace {

HWY_EXPORT(moveInTheOpen);

constexpr float softMargin = 0.22f; // Cells from a wall within which a particle is nudged away.
// A step this long cannot reach the middle of the thinnest wall, where the way out is unclear.
constexpr float safeStep = 0.3f;

float nudge(float distance)
{
    return std::max({CutCells2D::leastGap - distance, 0.25f * (softMargin - distance), 0.0f});
}

struct Way {
    Vec3 place, move, velocity;
};

// Returns false if the particle is inside a solid and cannot find its way out.
bool slide(Way& way, const CutCells2D& walls, float cellsPerSpeed)
{
    // The walls are where they will be at the end, so the way is traced as they see it.
    const Vec3 wall = walls.velocity(way.place), carried = wall * cellsPerSpeed;
    Vec3 place = walls.keptInside(way.place + carried), rest = way.move - carried, step;
    bool escaped = false;
    for (int attempt = 0; attempt < 40; ++attempt) {
        place = walls.keptInside(place + step);
        float distance = walls.distance(place);
        const bool last = dot(rest, rest) < 1e-12f;
        if (distance < (last ? softMargin : CutCells2D::leastGap)) {
            const Vec3 normal = walls.normal(place);
            place = walls.keptInside(place + normal * nudge(distance));
            if (distance < CutCells2D::leastGap) {
                rest -= normal * std::min(dot(rest, normal), 0.0f);
                way.velocity -= normal * std::min(dot(way.velocity - wall, normal), 0.0f);
            }
            distance = walls.distance(place);
        }
        if (distance < -0.02f) { // Wedged in a crevice.
            way.velocity = wall;
            break;
        }
        escaped = true;
        way.place = place;
        if (last)
            break;
        step
            = rest
              * std::min(std::max(safeStep, 0.7f * distance) / std::max(length(rest), 1e-6f), 1.0f);
        rest -= step;
    }
    return escaped;
}

// Beside still solids, a way that looks so has only slid round a corner.
bool isCarriedThrough(Vec3 from, Vec3 to, const CutCells2D& walls)
{
    return (walls.velocity(from) != Vec3{} || walls.velocity(to) != Vec3{})
           && walls.passage({from, Waypoint::Start}, {to, Waypoint::End}) == Passage::Through;
}

void keepOffSides(Way& way, const Window& inside)
{
    for (int axis = 0; axis < 2; ++axis) {
        const float low = way.place[axis] - float(inside.low[axis]),
                    high = float(inside.high[axis]) - way.place[axis];
        const float gap = std::min(low, high), outward = low < high ? 1 : -1;
        if (gap >= softMargin)
            continue;
        way.place[axis] += outward * nudge(gap);
        if (gap <= CutCells2D::leastGap + 1e-3f && way.velocity[axis] * outward < 0)
            way.velocity[axis] = 0;
    }
}

} // namespace

void moveAmongWalls(Particles& particles, const CutCells2D& walls, float dt)
{
    const Plane& plane = walls.plane;
    const Window inside = plane.inside();
    FaceField& moves = particles.moved;
    const auto arrive = [&](int i, Vec3 place) {
        moves[0][i] = place.x;
        moves[1][i] = place.y;
    };
    std::atomic<bool> anyBuried = false;
    HWY_DYNAMIC_DISPATCH(moveInTheOpen)
    (particles, walls, [&](std::span<const int32_t> near) {
        for (const int32_t i : near) {
            const Vec3 from = particles.positionOf(i), move{moves[0][i], moves[1][i], 0};
            const Vec3 middle = walls.keptInside(from + move * 0.5f);
            const int corner = plane.layout.index(int(middle.x + 0.5f), int(middle.y + 0.5f));
            const float reach = 1 + 0.5f * length(move.x, move.y);
            Way way{from, move, particles.velocityOf(i)};
            if (!walls.hasColliders() || walls.solidDistance[corner] > reach) {
                way.place = walls.keptInside(from + move);
            } else if (const bool isFree = slide(way, walls, dt / plane.box.cell);
                       !isFree || isCarriedThrough(from, way.place, walls)) {
                const std::optional<Vec3> out = squeezeOut(from, particles.id[i], walls);
                way.place = out.value_or(from);
                if (!out)
                    anyBuried = true;
            }
            keepOffSides(way, inside);
            arrive(i, way.place);
            particles.setVelocity(i, way.velocity);
        }
    });
    std::vector<int> buried;
    for (int i = 0; anyBuried && i < particles.count; ++i)
        if (walls.distance({moves[0][i], moves[1][i], 0}) < -0.02f)
            buried.push_back(i);
    evict(moves, Waypoint::End, particles, buried, walls);
}

} // namespace tw::mpm
#endif
