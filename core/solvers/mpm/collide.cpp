#include "core/solvers/mpm/collide.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <atomic>

namespace tw::mpm {
namespace {

constexpr int chunkSize = 2048;
constexpr float softMargin = 0.22f; // Cells from a wall within which a particle is nudged away.
// A step this long cannot reach the middle of the thinnest wall, where the way out is unclear.
constexpr float safeStep = 0.3f;

float nudge(float distance)
{
    return std::max({hardMargin - distance, 0.25f * (softMargin - distance), 0.0f});
}

struct Way {
    Vec3 place, move, velocity;
};

// Returns false if the particle is inside a solid and cannot find its way out.
bool slide(Way& way, const Walls& walls, float cellsPerSpeed)
{
    // The walls are where they will be at the end, so the way is traced as they see it.
    const Vec3 wall = walls.velocityAt(way.place), carried = wall * cellsPerSpeed;
    Vec3 place = insideDomain(way.place + carried, walls.plane), rest = way.move - carried, step;
    bool escaped = false;
    for (int attempt = 0; attempt < 40; ++attempt) {
        place = insideDomain(place + step, walls.plane);
        float distance = walls.distanceAt(place);
        const bool last = dot(rest, rest) < 1e-12f;
        if (distance < (last ? softMargin : hardMargin)) {
            const Vec3 normal = walls.normalAt(place);
            place = insideDomain(place + normal * nudge(distance), walls.plane);
            if (distance < hardMargin) {
                rest -= normal * std::min(dot(rest, normal), 0.0f);
                way.velocity -= normal * std::min(dot(way.velocity - wall, normal), 0.0f);
            }
            distance = walls.distanceAt(place);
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

void keepOffSides(Way& way, const Window& inside)
{
    for (int axis = 0; axis < 2; ++axis) {
        const float low = way.place[axis] - float(inside.low[axis]),
                    high = float(inside.high[axis]) - way.place[axis];
        const float gap = std::min(low, high), outward = low < high ? 1 : -1;
        if (gap >= softMargin)
            continue;
        way.place[axis] += outward * nudge(gap);
        if (gap <= hardMargin + 1e-3f && way.velocity[axis] * outward < 0)
            way.velocity[axis] = 0;
    }
}

// For every cell, the nearest that is free, by a breadth-first search. Empty if there is none.
std::vector<int> nearestFreeCells(const Walls& walls)
{
    const Layout& layout = walls.plane.layout;
    std::vector<int> nearest(layout.size()), queue;
    walls.plane.inside().forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        nearest[i] = walls.distanceAt(centreOf({x, y, 0})) > 0.45f ? queue.emplace_back(i) : -1;
    });
    for (size_t next = 0; next < queue.size(); ++next)
        for (const int step : {layout.stride.y, -1, 1, -layout.stride.y})
            if (const int cell = queue[next]; nearest[cell + step] < 0)
                nearest[queue.emplace_back(cell + step)] = nearest[cell];
    return queue.empty() ? queue : nearest;
}

void evictBuried(Particles& particles, const Walls& walls)
{
    const Layout& layout = walls.plane.layout;
    const std::vector<int> exits = nearestFreeCells(walls);
    for (int i = 0; i < particles.count && !exits.empty(); ++i) {
        const Vec3 place = particles.pair(Particles::X, i);
        if (walls.distanceAt(place) >= -0.02f)
            continue;
        const int exit = exits[layout.index(int(place.x), int(place.y))] - layout.index(0, 0);
        particles.setPair(Particles::X, i,
                          centreOf({exit % layout.stride.y, exit / layout.stride.y, 0})
                              + Random(particles.id[i]).inCube(0.3f));
    }
}

} // namespace

void moveAmongWalls(Particles& particles, const PlaneField& moves, const Walls& walls,
                    float seconds)
{
    const Plane& plane = walls.plane;
    const Window inside = plane.inside();
    std::atomic<bool> anyBuried = false;
    parallelFor(particles.count / chunkSize + 1, [&](int chunk) {
        for (int i = chunk * chunkSize; i < std::min(particles.count, (chunk + 1) * chunkSize);
             ++i) {
            const Vec3 from = particles.pair(Particles::X, i), move{moves[0][i], moves[1][i], 0};
            const Vec3 middle = insideDomain(from + move * 0.5f, plane);
            const int corner = plane.layout.index(int(middle.x + 0.5f), int(middle.y + 0.5f));
            const float reach = 1 + 0.5f * length(move.x, move.y);
            if (walls.distance[corner] > reach) {
                particles.setPair(Particles::X, i, from + move);
                continue;
            }
            Way way{from, move, particles.pair(Particles::U, i)};
            if (!walls.hasSolids() || walls.solidDistance[corner] > reach)
                way.place = insideDomain(from + move, plane);
            else if (!slide(way, walls, seconds / plane.box.cell))
                anyBuried = true;
            keepOffSides(way, inside);
            particles.setPair(Particles::X, i, way.place);
            particles.setPair(Particles::U, i, way.velocity);
        }
    });
    if (anyBuried)
        evictBuried(particles, walls);
}

} // namespace tw::mpm
