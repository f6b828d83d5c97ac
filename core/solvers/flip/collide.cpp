#include "core/solvers/flip/collide.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <optional>

namespace tw::flip {
namespace {

constexpr int chunkSize = 512;

// No solid is nearer to the point than this many cells.
float leastClearance(const SolidGrid& solids, Vec3 point)
{
    const Int3 cell = solids.layout.cellOf(point);
    const float clearance = solids.clearance[solids.layout.index(cell)];
    // Most water is far from every solid, and for that the furthest corner will do.
    return clearance
           - 1.1f * (clearance < SolidSet::reach ? length(point - centreOf(cell)) : 0.87f);
}

// The last free point before the way enters the region. It never asks for a normal inside, where
// the nearest surface may be the far side of a wall, or its underside on the floor.
std::optional<Vec3> firstContact(const Region& region, Vec3 from, Vec3 to, float cell)
{
    const float span = length(to - from);
    const Vec3 direction = normalized(to - from);
    const float leastStep = std::clamp(0.45f * region.shape.thickness(), 1e-3f * cell, cell);
    float free = 0, distance = region.distance(from);
    while (free + distance < span) {
        float next = std::min(span, free + std::max(distance, leastStep));
        distance = region.distance(from + direction * next);
        if (distance < 0) {
            for (int halving = 0; halving < 4; ++halving) {
                const float middle = (free + next) / 2;
                (region.distance(from + direction * middle) < 0 ? next : free) = middle;
            }
            return from + direction * free;
        }
        free = next;
    }
    return std::nullopt;
}

// One particle's move, in metres.
struct Move {
    Vec3 from, to, velocity;
};

// Returns whether the solid turned the move aside.
bool slideAlong(Move& move, const SolidSet::Member& member, const SolidSet& solids)
{
    const Region& region = member.solid.end;
    const float cell = solids.box().cell, margin = wallMargin * cell;
    const Vec3 from = member.moves ? member.solid.carry(move.from) : move.from;
    const std::optional<Vec3> contact = firstContact(region, from, move.to, cell);
    const Vec3 touch = contact.value_or(move.to);
    const float gap = region.distance(touch);
    if (!contact && gap > 0.9f * margin)
        return false;
    const Vec3 normal = region.normal(touch);
    move.to += normal * std::max(0.0f, margin - gap - dot(move.to - touch, normal));
    const Vec3 wall = solids.velocity(member, solids.box().toCells(touch));
    move.velocity -= normal * std::min(0.0f, dot(move.velocity - wall, normal));
    return true;
}

// Sliding along one solid can lead into another, so the move is traced until all let it pass.
void resolve(Move& move, const std::vector<const SolidSet::Member*>& members,
             const SolidSet& solids)
{
    const float cell = solids.box().cell;
    const Bounds room = solids.box().bounds().grown(-wallMargin * cell);
    const auto inTheWay = [&](const SolidSet::Member* member) {
        return member->swept.overlaps(
            Bounds{move.from, move.from}.joined(move.to).grown(wallMargin * cell));
    };
    for (int attempt = 0; attempt < 3; ++attempt) {
        bool turned = false;
        for (const SolidSet::Member* member : members)
            turned |= inTheWay(member) && slideAlong(move, *member, solids);
        if (!turned)
            return;
        move.to = clamp(move.to, room.low, room.high);
    }
    // Wedged in a crevice: stop short of whatever is still in the way.
    for (const SolidSet::Member* member : members) {
        if (inTheWay(member)
            && firstContact(member->solid.end, member->solid.carry(move.from), move.to, cell)) {
            move.to = clamp(member->solid.carry(move.from), room.low, room.high);
            move.velocity = solids.velocity(*member, solids.box().toCells(move.from));
            return;
        }
    }
}

// For every cell, the nearest open one, by a breadth-first search. Empty if all are closed.
std::vector<Int3> nearestOpenCells(const SolidGrid& solids)
{
    const Int3 cells = solids.layout.cells, unreached = Int3::all(-1);
    std::vector<Int3> nearest(cells.product(), unreached), queue;
    forEachIn({}, cells, [&](Int3 cell) {
        if (solids.openVolume[solids.layout.index(cell)] > 0.5f
            && solids.thinWalls.isOpen(solids.layout.index(cell)))
            queue.push_back(nearest[cells.offsetOf(cell)] = cell);
    });
    for (size_t next = 0; next < queue.size(); ++next) {
        const Int3 cell = queue[next];
        for (int axis = 0; axis < 3; ++axis) {
            for (const Int3 other : {cell - Int3::unit(axis), cell + Int3::unit(axis)}) {
                if (cells.contains(other) && nearest[cells.offsetOf(other)] == unreached) {
                    nearest[cells.offsetOf(other)] = nearest[cells.offsetOf(cell)];
                    queue.push_back(other);
                }
            }
        }
    }
    return queue.empty() ? queue : nearest;
}

} // namespace

void collide(Particles& particles, std::array<Floats, 3>& moved, const SolidGrid& solids,
             float seconds)
{
    if (solids.set.empty())
        return;
    const GridBox& box = solids.box;
    parallelFor((particles.count + chunkSize - 1) / chunkSize, [&](int chunk) {
        for (int i = chunk * chunkSize; i < std::min(particles.count, (chunk + 1) * chunkSize);
             ++i) {
            const Vec3 from = particles.positionOf(i), to{moved[0][i], moved[1][i], moved[2][i]};
            if (leastClearance(solids, from) > length(to - from) + solids.set.travel() + wallMargin)
                continue;
            const Move wanted{box.toMetres(from), box.toMetres(to), particles.velocityOf(i)};
            Move move = wanted;
            resolve(move, solids.set.near(from), solids.set);
            if (move.to == wanted.to)
                continue;
            // A drop that is wedged must not keep a speed that takes it nowhere.
            const float possible = 2 * length(move.to - move.from) / seconds,
                        speed = length(move.velocity);
            if (speed > possible)
                move.velocity = move.velocity * (possible / speed);
            for (int axis = 0; axis < 3; ++axis) {
                moved[axis][i] = std::clamp(box.toCells(move.to)[axis], wallMargin,
                                            float(box.cells[axis]) - wallMargin);
                particles.velocity[axis][i] = move.velocity[axis];
            }
        }
    });
}

void evictBuried(Particles& particles, const SolidGrid& solids)
{
    if (solids.set.empty())
        return;
    const Layout& layout = solids.layout;
    std::optional<std::vector<Int3>> exits;
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 point = particles.positionOf(i);
        if (leastClearance(solids, point) > 0 || solids.set.distance(point, 0) >= 0)
            continue;
        if (!exits)
            exits = nearestOpenCells(solids);
        if (exits->empty())
            return;
        const Vec3 anchor
            = solids.thinWalls.anchor((*exits)[layout.cells.offsetOf(layout.cellOf(point))]);
        const float room = std::min(0.45f, 0.5f * solids.set.distance(anchor));
        const Vec3 place = anchor + Random(particles.id[i]).inCube(room);
        particles.set(i, insideTank(place, solids.box), particles.velocityOf(i));
    }
}

} // namespace tw::flip
