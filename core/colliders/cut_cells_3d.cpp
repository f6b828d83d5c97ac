#include "core/colliders/cut_cells_3d.h"

#include "core/base/parallel.h"

#include <numeric>
#include <optional>
#include <utility>

namespace tw {
namespace {

constexpr float particlesPerCell = 8;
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
FaceCut cutFace(const ColliderSet& colliders, Int3 node, int axis)
{
    const Vec3 s = Vec3::unit((axis + 1) % 3), t = Vec3::unit((axis + 2) % 3),
               first = node.toVec3();
    const Vec3 corners[4] = {first, first + s, first + s + t, first + t};
    float distance[4], mean = 0, open = 0;
    for (int i = 0; i < 4; ++i) {
        distance[i] = colliders.distance(corners[i], 2) - colliderSkin;
        mean += distance[i] / 4;
    }
    for (int i = 0; i < 4; ++i)
        open += positiveShare(distance[i], distance[(i + 1) % 4], mean) / 4;
    const Vec3 best = corners[std::max_element(distance, distance + 4) - distance];
    return {withoutSlivers(open), mix(best, faceCentre(node, axis), 0.04f)};
}

// Where each cell's work is its own.
template <class Visit>
void forCellsInParallel(const CellBox& part, Visit visit)
{
    parallelFor(std::max(part.high.z - part.low.z, 0), [&](int plane) {
        const int z = part.low.z + plane;
        forEachIn({part.low.x, part.low.y, z}, {part.high.x, part.high.y, z + 1}, visit);
    });
}

bool isNearSolids(const CutCells3D& grid, Int3 cell, int axis)
{
    const int i = grid.layout.index(cell);
    return cell[axis] > 0
           && std::min(grid.clearance[i], grid.clearance[i - grid.layout.stride[axis]]) <= 1.5f;
}

void addGrip(CutCells3D& grid, const ColliderSet::Nearest& nearest,
             const CutCells3D::SlidingFace& face)
{
    const Vec3 belt = nearest.member->collider.surfaceVelocity;
    if (nearest.distance >= 1 || (!grid.noSlip && belt == Vec3{}))
        return;
    const float along = 1 - face.normal[face.axis] * face.normal[face.axis];
    const float grip = along / std::max(nearest.distance, 0.15f);
    const Vec3 velocity = face.velocity + nearest.member->collider.slidingAlong(face.normal);
    float& total = grid.grip[face.axis][face.index];
    total += grip;
    if (total > 0)
        grid.gripVelocity[face.axis][face.index] = velocity[face.axis] * grip / total;
}

void cutFaceOfGrid(CutCells3D& grid, Int3 cell, int axis)
{
    const int i = grid.layout.index(cell), before = i - grid.layout.stride[axis];
    const ThinWalls& walls = grid.thinWalls;
    float open = cell[axis] > 0 ? 1 : 0;
    bool blocked = cell[axis] == 0;
    if (isNearSolids(grid, cell, axis)) {
        open = 0;
        blocked = walls.isSeam(i) || walls.isSeam(before);
        if (walls.isOpen(i) && walls.isOpen(before)) {
            const FaceCut cut = cutFace(grid.set, cell, axis);
            blocked = !walls.linked(grid.set, cell, axis, cut.mostOpenPoint);
            open = blocked ? 0 : cut.open;
        }
    }
    grid.open[axis][i] = open;
    grid.fixed[axis][i] = blocked ? 1 : 0;
}

// Returns the face if water slides along it.
std::optional<CutCells3D::SlidingFace> moveFace(CutCells3D& grid, Int3 cell, int axis)
{
    const int i = grid.layout.index(cell);
    const bool grips = !grid.grip[axis].empty();
    const float open = grid.open[axis][i];
    grid.solidFlux[axis][i] = 0;
    if (grips)
        grid.grip[axis][i] = grid.gripVelocity[axis][i] = 0;
    for (int side = 0; side < 3 && grid.noSlip && cell[axis] > 0; ++side)
        if (side != axis) // The tank's side is half a cell away.
            grid.grip[axis][i]
                += 2.0f * float((cell[side] == 0) + (cell[side] == grid.layout.cells[side] - 1));
    if ((open == 1 && !grips) || !isNearSolids(grid, cell, axis))
        return {};

    const Vec3 centre = faceCentre(cell, axis);
    const ColliderSet::Nearest nearest = grid.set.nearest(centre);
    if (!nearest.member)
        return {};
    const Vec3 velocity = grid.set.velocity(*nearest.member, centre);
    grid.solidFlux[axis][i] = (1 - open) * velocity[axis];
    if (grid.fixed[axis][i] > 0 || std::abs(nearest.distance) > 1 || (open > 0 && !grips))
        return {};
    const CutCells3D::SlidingFace face{i, axis, grid.set.normal(*nearest.member, centre), velocity};
    if (open == 0)
        return face;
    addGrip(grid, nearest, face);
    return {};
}

void move(CutCells3D& grid, const CellBox& part)
{
    std::vector<std::vector<CutCells3D::SlidingFace>> planes(size_t(grid.layout.cells.z));
    forCellsInParallel(part, [&](Int3 cell) {
        for (int axis = 0; axis < 3; ++axis)
            if (const auto face = moveFace(grid, cell, axis))
                planes[cell.z].push_back(*face);
    });
    std::erase_if(grid.slidingFaces, [&](const CutCells3D::SlidingFace& face) {
        return part.contains(grid.layout.nodeAt(face.index));
    });
    for (const auto& faces : planes)
        grid.slidingFaces.insert(grid.slidingFaces.end(), faces.begin(), faces.end());
}

// A place for a particle that is not simply in the open.
struct CutPoint {
    Int3 cell;
    Vec3 point;
    float share;
    Side side;
};

// For each plane of cells, in the order of the grid.
std::vector<std::vector<CutPoint>> findCutPoints(const CutCells3D& grid, const CellBox& part)
{
    std::vector<std::vector<CutPoint>> planes(size_t(grid.layout.cells.z));
    forCellsInParallel(part, [&](Int3 cell) {
        const float clearance = grid.clearance[grid.layout.index(cell)];
        for (int corner = 0; corner < 8 && clearance < 2; ++corner) {
            const Vec3 point = cell.toVec3() + Vec3::all(0.25f) + cubeCorner(corner) * 0.5f;
            const float share = openShare(
                std::abs(clearance) > cutReach ? clearance : grid.set.distance(point, 1));
            const Side side = share > 0 ? grid.thinWalls.sideOf(grid.set, point) : allCorners;
            if (share != 1 || side != allCorners)
                planes[cell.z].push_back({cell, point, share, side});
        }
    });
    return planes;
}

void weigh(CutCells3D& grid, const CutPoint& cut, const CellBox& part)
{
    const Layout& layout = grid.layout;
    const int i = layout.index(cut.cell);
    const bool inside = part.grown(-1, layout.cells).contains(cut.cell);
    const auto give = [&](Floats& values, int node, float amount) {
        if (inside || part.contains(layout.nodeAt(node)))
            values[node] += amount;
    };
    give(grid.openVolume, i, (cut.share - 1) / particlesPerCell);
    forVisibleCentres(layout, cut.point, allCorners, [&](int node, float weight) {
        give(grid.capacity, node, -weight / particlesPerCell);
    });
    give(grid.ownVolume, i, -1 / particlesPerCell);
    if (cut.share == 0)
        return;
    int owner = i;
    float heaviest = 0;
    forVisibleCentres(layout, cut.point, cut.side, [&](int node, float weight) {
        give(grid.capacity, node, cut.share * weight / particlesPerCell);
        if (weight > heaviest) {
            heaviest = weight;
            owner = node;
        }
    });
    give(grid.ownVolume, owner, cut.share / particlesPerCell);
}

// Weighs imaginary water that fills all open space exactly as real particles are weighed.
void findCapacity(CutCells3D& grid, const CellBox& part)
{
    const Layout& layout = grid.layout;
    // The cells round the part give to it too, and in the same order as if it were the whole grid.
    // A few planes at a time keep the list of points short.
    const CellBox givers = part.grown(1, layout.cells);
    for (CellBox slab = givers; slab.low.z < givers.high.z; slab.low.z += 8) {
        slab.high.z = std::min(slab.low.z + 8, givers.high.z);
        for (const std::vector<CutPoint>& plane : findCutPoints(grid, slab))
            for (const CutPoint& point : plane)
                weigh(grid, point, part);
    }

    std::erase_if(grid.cutCells, [&](Int3 cell) { return part.contains(cell); });
    part.forEach([&](Int3 cell) {
        float& capacity = grid.capacity[layout.index(cell)];
        if (capacity < 1e-3f)
            capacity = 0;
        else if (capacity < 0.99f)
            grid.cutCells.push_back(cell);
    });
}

void cut(CutCells3D& grid, const CellBox& part)
{
    forCellsInParallel(part, [&](Int3 cell) {
        const int i = grid.layout.index(cell);
        grid.openVolume[i] = grid.ownVolume[i] = grid.capacity[i] = 1;
        grid.clearance[i] = grid.set.distance(centreOf(cell));
    });
    grid.thinWalls.placeAnchors(grid.set, grid.layout, grid.clearance, part);
    forCellsInParallel(part, [&](Int3 cell) {
        for (int axis = 0; axis < 3; ++axis)
            cutFaceOfGrid(grid, cell, axis);
    });
    grid.thinWalls.findSplitBins(grid.fixed, grid.clearance, part);
    findCapacity(grid, part);
}

// Round the solids that differ between two lists, or the whole grid if that is no more.
std::vector<CellBox> changedParts(const GridBox& box, const std::vector<CutCells3D::Known>& before,
                                  const std::vector<CutCells3D::Known>& after,
                                  uint64_t CutCells3D::Known::*digest)
{
    std::vector<CellBox> parts;
    size_t cells = 0;
    for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const CutCells3D::Known old = i < before.size() ? before[i] : CutCells3D::Known{},
                                now = i < after.size() ? after[i] : CutCells3D::Known{};
        if (const Bounds both = old.swept.joined(now.swept);
            old.*digest != now.*digest && !both.empty())
            cells += parts.emplace_back(box.cellsIn(both).grown(influence, box.cells)).product();
    }
    return cells < box.cells.product() ? parts : std::vector{CellBox{{}, box.cells}};
}

} // namespace

CutCells3D::CutCells3D(const GridBox& domain, bool noSlipWalls)
    : CutCells(domain, Layout(domain.cells), leastGap)
    , noSlip(noSlipWalls)
{
}

float CutCells3D::distance(Vec3 place, float limit) const
{
    return leastDistance(place) > limit ? limit : set.distance(place, limit);
}

Vec3 CutCells3D::normal(Vec3 place) const
{
    const ColliderSet::Member* member = set.nearest(place).member;
    return member ? set.normal(*member, place) : Vec3{};
}

Vec3 CutCells3D::velocity(Vec3 place) const
{
    const ColliderSet::Member* member = set.travel() > 0 ? set.nearest(place).member : nullptr;
    return member ? set.velocity(*member, place) : Vec3{};
}

std::optional<Vec3> CutCells3D::refugeIn(Int3 cell) const
{
    const int i = layout.index(cell);
    return openVolume[i] > 0.5f && thinWalls.isOpen(i) ? std::optional(thinWalls.anchor(cell))
                                                       : std::nullopt;
}

void CutCells3D::update(const std::vector<Collider>& colliders, float dt)
{
    const bool isFirst = digest == 0;
    if (!noteChange(colliders, dt))
        return;

    std::vector<Known> now;
    now.reserve(colliders.size());
    for (const Collider& collider : colliders)
        now.push_back({collider.start.digest(), collider.digest(dt), collider.swept()});
    // A solid that was measured at rest often starts its next move from the very same place.
    std::vector<CellBox> displaced = changedParts(box, known, now, &Known::place),
                         moved = changedParts(box, known, now, &Known::motion);
    known = std::move(now);
    set.assign(colliders, box, dt);
    if (const size_t gripping = noSlip || set.hasBelts() ? layout.size() : 0;
        isFirst || gripping != grip[0].size()) {
        grip = gripVelocity = gripping > 0 ? makeFaceField(layout) : FaceField{};
        displaced = moved = {{{}, box.cells}};
    }
    for (const CellBox& part : displaced)
        cut(*this, part);
    for (const CellBox& part : moved)
        move(*this, part);

    std::sort(slidingFaces.begin(), slidingFaces.end(),
              [](const SlidingFace& a, const SlidingFace& b) {
                  return std::pair(a.index, a.axis) < std::pair(b.index, b.axis);
              });
    if (displaced.empty())
        return;
    std::sort(cutCells.begin(), cutCells.end(), [&](Int3 a, Int3 b) {
        const int first = layout.index(a), second = layout.index(b);
        return std::pair(-capacity[first], first) < std::pair(-capacity[second], second);
    });
    chambers.find(layout, thinWalls.openCells(), open.data());
    totalOpenVolume = 0;
    forEachIn({}, {1, layout.cells.y, layout.cells.z}, [&](Int3 row) {
        const float* first = &openVolume[layout.index(row)];
        totalOpenVolume += std::accumulate(first, first + layout.cells.x, 0.0f);
    });
}

} // namespace tw
