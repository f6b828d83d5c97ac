#include "core/solvers/flip/collide.h"

#include "core/base/parallel.h"

#include <optional>

namespace tw::flip {
namespace {

constexpr int particlesPerTask = 512;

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
bool slideAlong(Move& move, const ColliderSet::Member& member, const ColliderSet& cut)
{
    const Region& region = member.collider.end;
    const float cell = cut.box().cell, margin = CutCells3D::leastGap * cell;
    const Vec3 from = member.moves ? member.collider.carry(move.from) : move.from;
    const std::optional<Vec3> contact = firstContact(region, from, move.to, cell);
    const Vec3 touch = contact.value_or(move.to);
    const float gap = region.distance(touch);
    if (!contact && gap > 0.9f * margin)
        return false;
    const Vec3 normal = region.normal(touch);
    move.to += normal * std::max(0.0f, margin - gap - dot(move.to - touch, normal));
    const Vec3 wall = cut.velocity(member, cut.box().toCells(touch));
    move.velocity -= normal * std::min(0.0f, dot(move.velocity - wall, normal));
    return true;
}

// Sliding along one solid can lead into another, so the move is traced until all let it pass.
void resolve(Move& move, const std::vector<const ColliderSet::Member*>& members,
             const ColliderSet& cut)
{
    const float cell = cut.box().cell;
    const Bounds interior = cut.box().bounds().grown(-CutCells3D::leastGap * cell);
    const auto inTheWay = [&](const ColliderSet::Member* member) {
        return member->swept.overlaps(
            Bounds{move.from, move.from}.joined(move.to).grown(CutCells3D::leastGap * cell));
    };
    for (int attempt = 0; attempt < 3; ++attempt) {
        bool turned = false;
        for (const ColliderSet::Member* member : members)
            turned |= inTheWay(member) && slideAlong(move, *member, cut);
        if (!turned)
            return;
        move.to = clamp(move.to, interior.low, interior.high);
    }
    // Wedged in a crevice: stop short of whatever is still in the way.
    for (const ColliderSet::Member* member : members) {
        if (inTheWay(member)
            && firstContact(member->collider.end, member->collider.carry(move.from), move.to,
                            cell)) {
            move.to = clamp(member->collider.carry(move.from), interior.low, interior.high);
            move.velocity = cut.velocity(*member, cut.box().toCells(move.from));
            return;
        }
    }
}

} // namespace

void collide(ParticleSet& particles, const CutCells3D& cut, float dt)
{
    if (cut.set.empty())
        return;
    const GridBox& box = cut.box;
    std::array<Floats, 3>& moved = particles.moved;
    parallelFor((particles.count + particlesPerTask - 1) / particlesPerTask, [&](int chunk) {
        for (int i = chunk * particlesPerTask;
             i < std::min(particles.count, (chunk + 1) * particlesPerTask); ++i) {
            const Vec3 from = particles.positionOf(i), to{moved[0][i], moved[1][i], moved[2][i]};
            if (cut.leastDistance(from)
                > length(to - from) + cut.set.travel() + CutCells3D::leastGap)
                continue;
            const Move wanted{box.toMetres(from), box.toMetres(to), particles.velocityOf(i)};
            Move move = wanted;
            resolve(move, cut.set.near(from), cut.set);
            if (move.to == wanted.to)
                continue;
            // A drop that is wedged must not keep a speed that takes it nowhere.
            const float possible = 2 * length(move.to - move.from) / dt,
                        speed = length(move.velocity);
            if (speed > possible)
                move.velocity = move.velocity * (possible / speed);
            for (int axis = 0; axis < 3; ++axis) {
                moved[axis][i] = std::clamp(box.toCells(move.to)[axis], CutCells3D::leastGap,
                                            float(box.cells[axis]) - CutCells3D::leastGap);
                particles.velocity[axis][i] = move.velocity[axis];
            }
        }
    });
}

} // namespace tw::flip
