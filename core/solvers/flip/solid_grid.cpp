#include "core/solvers/flip/solid_grid.h"

#include "core/solvers/flip/particles.h"

namespace tw::flip {
namespace {

// Cells. A surface exactly on a face closes it, whichever way rounding falls.
constexpr float skin = 1e-3f;
// A cell whose centre is further than this from a surface is not cut by it.
constexpr float cutReach = 1.0f;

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

void resetToEmptyTank(SolidGrid& grid)
{
    const Layout& layout = grid.layout;
    for (Floats* array : {&grid.openVolume, &grid.room, &grid.capacity, &grid.clearance})
        array->assign(layout.size(), 0);
    const bool grips = grid.noSlip || grid.set.hasBelts();
    for (int axis = 0; axis < 3; ++axis) {
        grid.open[axis].assign(layout.size(), 0);
        grid.solidFlux[axis].assign(layout.size(), 0);
        grid.fixed[axis].assign(layout.size(), 1);
        grid.grip[axis].assign(grips ? layout.size() : 0, 0);
        grid.gripVelocity[axis].assign(grips ? layout.size() : 0, 0);
    }
    forEachIn({}, layout.cells, [&](Int3 cell) {
        const int i = layout.index(cell);
        grid.openVolume[i] = grid.room[i] = grid.capacity[i] = 1;
        grid.clearance[i] = grid.set.distance(centreOf(cell));
        for (int axis = 0; axis < 3; ++axis) {
            if (cell[axis] == 0)
                continue;
            grid.open[axis][i] = 1;
            grid.fixed[axis][i] = 0;
            for (int side = 0; side < 3 && grid.noSlip; ++side)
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
void findCapacity(SolidGrid& grid)
{
    const Layout& layout = grid.layout;
    grid.totalOpenVolume = 0;
    forEachIn({}, layout.cells, [&](Int3 cell) {
        const int i = layout.index(cell);
        for (int corner = 0; corner < 8 && grid.clearance[i] < 2; ++corner) {
            const Vec3 point = latticePoint(cell, corner);
            const float distance = std::abs(grid.clearance[i]) > cutReach
                                       ? grid.clearance[i]
                                       : grid.set.distance(point, 1);
            const float share = openShare(distance);
            const Side side = share > 0 ? grid.thinWalls.sideOf(grid.set, point) : allCorners;
            if (share == 1 && side == allCorners)
                continue;
            grid.openVolume[i] -= (1 - share) / particlesPerCell;
            forVisibleCentres(layout, point, allCorners, [&](int node, float weight) {
                grid.capacity[node] -= weight / particlesPerCell;
            });
            int owner = i;
            float heaviest = 0;
            forVisibleCentres(layout, point, side, [&](int node, float weight) {
                grid.capacity[node] += share * weight / particlesPerCell;
                if (weight > heaviest) {
                    heaviest = weight;
                    owner = node;
                }
            });
            grid.room[i] -= 1 / particlesPerCell;
            grid.room[owner] += share / particlesPerCell;
        }
        grid.totalOpenVolume += grid.openVolume[i];
    });
    grid.cutCells.clear();
    forEachIn({}, layout.cells, [&](Int3 cell) {
        float& capacity = grid.capacity[layout.index(cell)];
        if (capacity < 1e-3f)
            capacity = 0;
        else if (capacity < 0.99f)
            grid.cutCells.push_back(cell);
    });
    std::stable_sort(grid.cutCells.begin(), grid.cutCells.end(), [&](Int3 a, Int3 b) {
        return grid.capacity[layout.index(a)] > grid.capacity[layout.index(b)];
    });
}

void findChambers(SolidGrid& grid)
{
    const Layout& layout = grid.layout;
    grid.chamberOf.assign(layout.size(), -1);
    grid.chambers.clear();
    std::vector<Int3> pending;
    const auto enter = [&](Int3 cell) {
        int32_t& chamber = grid.chamberOf[layout.index(cell)];
        if (chamber >= 0)
            return;
        chamber = int32_t(grid.chambers.size()) - 1;
        SolidGrid::Chamber& current = grid.chambers.back();
        if (current.cells++ == 0 || cell.y > current.top.y)
            current.top = cell;
        pending.push_back(cell);
    };
    forEachIn({}, layout.cells, [&](Int3 first) {
        const int start = layout.index(first);
        if (grid.chamberOf[start] >= 0 || !grid.thinWalls.isOpen(start))
            return;
        grid.chambers.emplace_back();
        enter(first);
        while (!pending.empty()) {
            const Int3 cell = pending.back();
            pending.pop_back();
            const int i = layout.index(cell);
            for (int axis = 0; axis < 3; ++axis) {
                if (grid.open[axis][i] > 0)
                    enter(cell - Int3::unit(axis));
                if (grid.open[axis][i + layout.stride[axis]] > 0)
                    enter(cell + Int3::unit(axis));
            }
        }
    });
}

} // namespace

SolidGrid::SolidGrid(const GridBox& gridBox, bool noSlipWalls)
    : box(gridBox)
    , layout(gridBox.cells)
    , noSlip(noSlipWalls)
{
}

void SolidGrid::update(const std::vector<Solid>& solids, float seconds)
{
    Hasher hasher;
    for (const Solid& solid : solids)
        hasher.add(solid.digest(), solid.moves() ? seconds : 0.0f);
    if (hasher.value() == digest)
        return;
    digest = hasher.value();

    set.assign(solids, box, seconds);
    resetToEmptyTank(*this);
    thinWalls.placeAnchors(set, layout, clearance);
    slidingFaces.clear();
    forEachIn({}, layout.cells, [&](Int3 cell) {
        for (int axis = 0; axis < 3; ++axis)
            cutFaceOfGrid(*this, cell, axis);
    });
    thinWalls.findSplitBins(fixed, clearance);
    findCapacity(*this);
    findChambers(*this);
}

} // namespace tw::flip
