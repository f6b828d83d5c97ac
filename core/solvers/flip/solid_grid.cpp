#include "core/solvers/flip/solid_grid.h"

#include "core/solvers/flip/chambers.h"
#include "core/solvers/flip/particles.h"

#include <utility>

namespace tw::flip {
namespace {

// Cells. A surface exactly on a face closes it, whichever way rounding falls.
constexpr float skin = 1e-3f;
// A cell whose centre is further than this from a surface is not cut by it.
constexpr float cutReach = 1.0f;

// Cells from a solid's box within which it can change anything. Its distance reaches anchors two
// cells away; seams, faces, split bins and capacities each depend on their neighbours' last stage.
constexpr int influence = 7;

// The share of a triangle on which a linear function with these corner values is positive.
float positiveShare(float a, float b, float c)
{
    const float low = std::min({a, b, c}), high = std::max({a, b, c});
    const float middle = std::max(std::min(a, b), std::min(std::max(a, b), c));
    if (low > 0 || high <= 0)
        return low > 0 ? 1 : 0;
    return middle > 0 ? 1 - low * low / ((low - middle) * (low - high))
                      : high * high / ((high - middle) * (high - low));
}

struct FaceCut {
    float open;
    Vec3 mostOpenPoint;
};

// Exact for a flat solid, which is what lets water slide along a slope.
FaceCut cutFace(const SolidSet& solids, Int3 node, int axis)
{
    const Vec3 s = Vec3::unit((axis + 1) % 3), t = Vec3::unit((axis + 2) % 3),
               first = node.toVec3();
    const Vec3 corners[4] = {first, first + s, first + s + t, first + t};
    float distance[4], mean = 0, open = 0;
    for (int i = 0; i < 4; ++i) {
        distance[i] = solids.distance(corners[i], 2) - skin;
        mean += distance[i] / 4;
    }
    for (int i = 0; i < 4; ++i)
        open += positiveShare(distance[i], distance[(i + 1) % 4], mean) / 4;
    const Vec3 best = corners[std::max_element(distance, distance + 4) - distance];
    // Slivers only make the pressure's matrix worse.
    return {open < 0.02f ? 0 : open > 0.99f ? 1 : open, mix(best, faceCentre(node, axis), 0.04f)};
}

void resetToEmptyTank(SolidGrid& grid, const CellBox& part)
{
    const Layout& layout = grid.layout;
    part.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        grid.openVolume[i] = grid.room[i] = grid.capacity[i] = 1;
        grid.clearance[i] = grid.set.distance(centreOf(cell));
        for (int axis = 0; axis < 3; ++axis) {
            grid.open[axis][i] = cell[axis] > 0 ? 1 : 0;
            grid.fixed[axis][i] = 1 - grid.open[axis][i];
            grid.solidFlux[axis][i] = 0;
            if (grid.grip[axis].empty())
                continue;
            grid.grip[axis][i] = grid.gripVelocity[axis][i] = 0;
            for (int side = 0; side < 3 && grid.noSlip && cell[axis] > 0; ++side)
                if (side != axis) // The tank's side is half a cell away.
                    grid.grip[axis][i]
                        += 2.0f * float((cell[side] == 0) + (cell[side] == layout.cells[side] - 1));
        }
    });
}

void addGrip(SolidGrid& grid, const SolidSet::Nearest& nearest, const SolidGrid::SlidingFace& face)
{
    const Vec3 belt = nearest.member->solid.surfaceVelocity;
    if (nearest.distance >= 1 || (!grid.noSlip && belt == Vec3{}))
        return;
    const float along = 1 - face.normal[face.axis] * face.normal[face.axis];
    const float grip = along / std::max(nearest.distance, 0.15f);
    const Vec3 velocity = face.velocity + belt - face.normal * dot(belt, face.normal);
    float& total = grid.grip[face.axis][face.index];
    total += grip;
    if (total > 0)
        grid.gripVelocity[face.axis][face.index] = velocity[face.axis] * grip / total;
}

void cutFaceOfGrid(SolidGrid& grid, Int3 cell, int axis)
{
    const int i = grid.layout.index(cell), before = i - grid.layout.stride[axis];
    if (cell[axis] == 0 || std::min(grid.clearance[i], grid.clearance[before]) > 1.5f)
        return;
    const Vec3 centre = faceCentre(cell, axis);
    const SolidSet::Nearest nearest = grid.set.nearest(centre);
    if (!nearest.member)
        return;

    ThinWalls& walls = grid.thinWalls;
    float open = 0;
    bool blocked = walls.isSeam(i) || walls.isSeam(before);
    if (walls.isOpen(i) && walls.isOpen(before)) {
        const FaceCut cut = cutFace(grid.set, cell, axis);
        blocked = !walls.linked(grid.set, cell, axis, cut.mostOpenPoint);
        open = blocked ? 0 : cut.open;
    }
    const Vec3 velocity = grid.set.velocity(*nearest.member, centre);
    grid.open[axis][i] = open;
    grid.fixed[axis][i] = blocked ? 1 : 0;
    grid.solidFlux[axis][i] = (1 - open) * velocity[axis];
    if (blocked || std::abs(nearest.distance) > 1 || (open > 0 && grid.grip[0].empty()))
        return;
    const SolidGrid::SlidingFace face{i, axis, grid.set.normal(*nearest.member, centre), velocity};
    if (open > 0)
        addGrip(grid, nearest, face);
    else
        grid.slidingFaces.push_back(face);
}

// Weighs imaginary water that fills all open space exactly as real particles are weighed.
void findCapacity(SolidGrid& grid, const CellBox& part)
{
    const Layout& layout = grid.layout;
    // The cells round the part give to it too, and in the same order as if it were the whole grid.

    part.grown(1, layout.cells).forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        const bool inside = part.grown(-1, layout.cells).contains(cell);
        const auto give = [&](Floats& values, int node, float amount) {
            if (inside || part.contains(layout.nodeAt(node)))
                values[node] += amount;
        };
        for (int corner = 0; corner < 8 && grid.clearance[i] < 2; ++corner) {
            const Vec3 point = latticePoint(cell, corner);
            const float distance = std::abs(grid.clearance[i]) > cutReach
                                       ? grid.clearance[i]
                                       : grid.set.distance(point, 1);
            const float share = openShare(distance);
            const Side side = share > 0 ? grid.thinWalls.sideOf(grid.set, point) : allCorners;
            if (share == 1 && side == allCorners)
                continue;
            give(grid.openVolume, i, (share - 1) / particlesPerCell);
            forVisibleCentres(layout, point, allCorners, [&](int node, float weight) {
                give(grid.capacity, node, -weight / particlesPerCell);
            });
            int owner = i;
            float heaviest = 0;
            forVisibleCentres(layout, point, side, [&](int node, float weight) {
                give(grid.capacity, node, share * weight / particlesPerCell);
                if (weight > heaviest) {
                    heaviest = weight;
                    owner = node;
                }
            });
            give(grid.room, i, -1 / particlesPerCell);
            give(grid.room, owner, share / particlesPerCell);
        }
    });

    std::erase_if(grid.cutCells, [&](Int3 cell) { return part.contains(cell); });
    part.forEach([&](Int3 cell) {
        float& capacity = grid.capacity[layout.index(cell)];
        if (capacity < 1e-3f)
            capacity = 0;
        else if (capacity < 0.99f)
            grid.cutCells.push_back(cell);
    });
}

void cut(SolidGrid& grid, const CellBox& part)
{
    resetToEmptyTank(grid, part);
    grid.thinWalls.placeAnchors(grid.set, grid.layout, grid.clearance, part);
    std::erase_if(grid.slidingFaces, [&](const SolidGrid::SlidingFace& face) {
        return part.contains(grid.layout.nodeAt(face.index));
    });
    part.forEach([&](Int3 cell) {
        for (int axis = 0; axis < 3; ++axis)
            cutFaceOfGrid(grid, cell, axis);
    });
    grid.thinWalls.findSplitBins(grid.fixed, grid.clearance, part);
    findCapacity(grid, part);
}

// Round the solids that differ between two lists, or the whole grid if that is no more.
std::vector<CellBox> changedParts(const GridBox& box, const std::vector<SolidGrid::Known>& before,
                                  const std::vector<SolidGrid::Known>& after)
{
    std::vector<CellBox> parts;
    size_t cells = 0;
    for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const SolidGrid::Known old = i < before.size() ? before[i] : SolidGrid::Known{},
                               now = i < after.size() ? after[i] : SolidGrid::Known{};
        if (const Bounds both = old.swept.joined(now.swept);
            old.digest != now.digest && !both.empty())
            cells += parts.emplace_back(box.cellsIn(both).grown(influence, box.cells)).product();
    }
    return cells < box.cells.product() ? parts : std::vector{CellBox{{}, box.cells}};
}

} // namespace

SolidGrid::SolidGrid(const GridBox& gridBox, bool noSlipWalls)
    : box(gridBox)
    , layout(gridBox.cells)
    , noSlip(noSlipWalls)
    , open(makeFaceField(layout.size()))
    , solidFlux(open)
    , fixed(makeFaceField(layout.size(), 1))
    , clearance(layout.size())
    , openVolume(clearance)
    , room(clearance)
    , capacity(clearance)
{
}

void SolidGrid::update(const std::vector<Solid>& solids, float seconds)
{
    Hasher hasher;
    for (const Solid& solid : solids)
        hasher.add(solid.digest(), solid.moves() ? seconds : 0.0f);
    if (hasher.value() == digest)
        return;
    const bool isFirst = std::exchange(digest, hasher.value()) == 0;

    std::vector<Known> now;
    now.reserve(solids.size());
    for (const Solid& solid : solids)
        now.push_back({Hasher().add(solid.digest(), solid.moves() ? seconds : 0.0f).value(),
                       solid.start.bounds().joined(solid.end.bounds())});
    std::vector<CellBox> parts = changedParts(box, std::exchange(known, now), now);
    set.assign(solids, box, seconds);
    if (const size_t gripping = noSlip || set.hasBelts() ? layout.size() : 0;
        isFirst || gripping != grip[0].size()) {
        grip = gripVelocity = makeFaceField(gripping);
        parts = {{{}, box.cells}};
    }
    for (const CellBox& part : parts)
        cut(*this, part);

    std::sort(slidingFaces.begin(), slidingFaces.end(),
              [](const SlidingFace& a, const SlidingFace& b) {
                  return std::pair(a.index, a.axis) < std::pair(b.index, b.axis);
              });
    std::sort(cutCells.begin(), cutCells.end(), [&](Int3 a, Int3 b) {
        const int first = layout.index(a), second = layout.index(b);
        return std::pair(-capacity[first], first) < std::pair(-capacity[second], second);
    });
    findChambers(*this);
}

} // namespace tw::flip
