#include "core/colliders/cut_cells_3d.h"

#include "core/base/parallel.h"
#include "core/colliders/cut_capacity.h"
#include "core/colliders/sphere_trace.h"

#include <atomic>
#include <numeric>
#include <utility>

namespace tw {
namespace {

// Cells from a solid's box within which it can change anything: anchors, faces, split bins and
// capacities each depend on their neighbours' last stage.
constexpr int influence = 4;
// A face is not cut if both centres are further than this from any surface.
constexpr float faceReach = 1.25f;
constexpr float leastCapacity = 1e-3f;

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

// The distances at the corners of a cell's low face, in order round it.
std::array<float, 4> cornersOf(const CutCells3D& grid, int i, int axis)
{
    const int s = grid.layout.stride[(axis + 1) % 3], t = grid.layout.stride[(axis + 2) % 3];
    const float* first = &grid.samples.corners[i];
    return {first[0] - colliderSkin, first[s] - colliderSkin, first[s + t] - colliderSkin,
            first[t] - colliderSkin};
}

// Exact for a flat solid, which is what lets water slide along a slope.
float openAreaOf(const std::array<float, 4>& corners)
{
    if (std::min({corners[0], corners[1], corners[2], corners[3]}) > 0)
        return 1;
    const float mean = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    float open = 0;
    for (size_t k = 0; k < 4; ++k)
        open += positiveShare(corners[k], corners[(k + 1) % 4], mean) / 4;
    return withoutSlivers(open);
}

// Corners alone miss a gap that lies between them, such as one of exactly a cell.
float openAreaInGap(const CutCells3D& grid, int i, int axis)
{
    float open = 0;
    for (int corner = 0; corner < 8; ++corner)
        if (const int across = corner | (1 << axis); across != corner)
            open += openShare(std::min(grid.samples.octant(i, corner),
                                       grid.samples.octant(i - grid.layout.stride[axis], across)))
                    / 4;
    return withoutSlivers(open);
}

// Whether water may cross a low face between two open cells.
bool isLinked(const CutCells3D& grid, Int3 cell, int axis, const std::array<float, 4>& corners)
{
    const ThinWalls& walls = grid.thinWalls;
    const ColliderSet::Ball from = walls.anchor(cell - Int3::unit(axis)), to = walls.anchor(cell);
    if (grid.set.sees(from, to))
        return true;
    // Anchors that hug a rounded solid miss each other over its bulge, though water gets round by
    // the face's most open point.
    const int i = grid.layout.index(cell);
    if (!walls.hugsSolid(i) && !walls.hugsSolid(i - grid.layout.stride[axis]))
        return false;
    const auto best = int(std::max_element(corners.begin(), corners.end()) - corners.begin());
    const Vec3 corner = cell.toVec3() + Vec3::unit((axis + 1) % 3) * float(best == 1 || best == 2)
                        + Vec3::unit((axis + 2) % 3) * float(best >= 2);
    const ColliderSet::Ball detour{mix(corner, faceCentre(cell, axis), 0.02f),
                                   std::min(corners[size_t(best)], 1.0f) - 0.015f};
    return detour.radius > 0 && grid.set.sees(from, detour) && grid.set.sees(detour, to);
}

void cutFace(CutCells3D& grid, Int3 cell, int i, int axis)
{
    const int before = i - grid.layout.stride[axis];
    const ThinWalls& walls = grid.thinWalls;
    float open = 0;
    bool blocked = cell[axis] == 0;
    if (!blocked) {
        blocked = walls.isSeam(i) || walls.isSeam(before);
        if (walls.isOpen(i) && walls.isOpen(before)) {
            const std::array<float, 4> corners = cornersOf(grid, i, axis);
            blocked = !isLinked(grid, cell, axis, corners);
            open = blocked ? 0 : openAreaOf(corners);
            const bool mayBeGap = !blocked && open <= 0.8f
                                  && std::min(grid.clearance[i], grid.clearance[before]) > 0.2f;
            if (const float inGap = mayBeGap ? openAreaInGap(grid, i, axis) : 0;
                inGap > open + 0.2f)
                open = inGap;
        }
    }
    grid.open[axis][i] = open;
    grid.fixed[axis][i] = blocked ? 1 : 0;
}

void addGrip(CutCells3D& grid, const Collider& collider, float distance,
             const CutCells3D::SlidingFace& face)
{
    if (!grid.noSlip && collider.surfaceVelocity == Vec3{})
        return;
    const float along = 1 - face.normal[face.axis] * face.normal[face.axis];
    const float grip = along / std::max(distance, 0.15f);
    const Vec3 velocity = face.velocity + collider.slidingAlong(face.normal);
    float& total = grid.grip[face.axis][face.index];
    total += grip;
    if (total > 0)
        grid.gripVelocity[face.axis][face.index] = velocity[face.axis] * grip / total;
}

// Returns the face if water slides along it.
std::optional<CutCells3D::SlidingFace> moveFace(CutCells3D& grid, Int3 cell, int i, int axis)
{
    const bool grips = !grid.grip[axis].empty();
    const float open = grid.open[axis][i];
    if (grips)
        grid.grip[axis][i] = grid.gripVelocity[axis][i] = 0;
    for (int side = 0; side < 3 && grid.noSlip && cell[axis] > 0; ++side)
        if (side != axis) // The tank's side is half a cell away.
            grid.grip[axis][i]
                += 2.0f * float((cell[side] == 0) + (cell[side] == grid.layout.cells[side] - 1));
    if (cell[axis] == 0)
        return {};
    const float here = grid.clearance[i], there = grid.clearance[i - grid.layout.stride[axis]];
    if (std::min(here, there) > 1.5f || std::max(here, there) < -1.5f)
        return {};

    const ColliderSet::Member& member = grid.set[grid.ownerOf(i, axis)];
    const Vec3 velocity = grid.set.velocity(member, faceCentre(cell, axis));
    grid.solidFlux[axis][i] = (1 - open) * velocity[axis];
    const float distance = (here + there) / 2;
    if (grid.fixed[axis][i] > 0 || std::abs(distance) > 1 || (open > 0 && !grips))
        return {};
    const std::array<float, 4> corners = cornersOf(grid, i, axis);
    Vec3 slope;
    slope[axis] = here - there;
    slope[(axis + 1) % 3] = (corners[1] + corners[2] - corners[0] - corners[3]) / 2;
    slope[(axis + 2) % 3] = (corners[2] + corners[3] - corners[0] - corners[1]) / 2;
    const CutCells3D::SlidingFace face{i, axis, normalized(slope), velocity};
    if (open == 0)
        return face;
    addGrip(grid, member.collider, distance, face);
    return {};
}

// Replaces the items of a sorted list that lie in some blocks with those that `find` adds for
// each, given the number of its cells.
template <class Item, class Order, class Find>
void replaceIn(std::vector<Item>& items, const std::vector<Block>& blocks, const Layout& layout,
               Order order, Find find)
{
    std::vector<uint8_t> chosen(layout.size() / 8 + 1);
    for (const Block& block : blocks)
        chosen[size_t(block.index / 8)] = 1;
    std::erase_if(items, [&](const Item& item) { return chosen[size_t(item.index / 8)] != 0; });
    constexpr size_t parts = 8;
    std::vector<Item> found[parts];
    parallelFor(parts, [&](int part) {
        std::vector<Item> own;
        for (size_t k = blocks.size() * size_t(part) / parts;
             k < blocks.size() * size_t(part + 1) / parts; ++k)
            if (const Block& block = blocks[k]; layout.cells.contains(block.at))
                find(block, std::min(8, layout.cells.x - block.at.x), own);
        if (!std::is_sorted(own.begin(), own.end(), order))
            std::sort(own.begin(), own.end(), order);
        found[part] = std::move(own);
    });
    const auto merge = [&](std::vector<Item>& to, const std::vector<Item>& more) {
        const auto middle = to.insert(to.end(), more.begin(), more.end());
        std::inplace_merge(to.begin(), middle, to.end(), order);
    };
    for (size_t step = 1; step < parts; step *= 2)
        parallelFor(int(parts / step / 2), [&](int pair) {
            merge(found[2 * step * size_t(pair)], found[2 * step * size_t(pair) + step]);
        });
    merge(items, found[0]);
}

// The bounds of the solids that differ between two lists.
std::vector<Bounds> changedAreas(const std::vector<CutCells3D::Known>& before,
                                 const std::vector<CutCells3D::Known>& after,
                                 uint64_t CutCells3D::Known::*digest)
{
    std::vector<Bounds> areas;
    for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const CutCells3D::Known old = i < before.size() ? before[i] : CutCells3D::Known{},
                                now = i < after.size() ? after[i] : CutCells3D::Known{};
        for (const Bounds& area : {old.bounds, now.bounds})
            if (old.*digest != now.*digest && !area.empty())
                areas.push_back(area);
    }
    return areas;
}

} // namespace

CutCells3D::CutCells3D(const GridBox& domain, bool noSlipWalls)
    : CutCells(domain, Layout(domain.cells), leastGap)
    , noSlip(noSlipWalls)
    , m_provided(size_t(box.cells.y + 3) * size_t(box.cells.z + 3))
{
    totalOpenVolume = double(box.cells.product());
    forEachIn({}, {1, box.cells.y, box.cells.z},
              [&](Int3 row) { std::fill_n(&openVolume[layout.index(row)], box.cells.x, 1.0f); });
}

void CutCells3D::provide(const CellBox& part)
{
    constexpr int margin = 3; // Stencils reach two rows, and a row's end lies beside the next.
    const Int3 border = Int3::all(1), rows = box.cells + Int3::all(3);
    const CellBox wanted = CellBox{part.low + border, part.high + border}.grown(margin, rows);
    for (int z = wanted.low.z; z < wanted.high.z; ++z)
        for (int y = wanted.low.y; y < wanted.high.y; ++y)
            if (std::exchange(m_provided[y + z * rows.y], 1) == 0)
                clearRow(y - 1, z - 1);
}

void CutCells3D::clearRow(int y, int z)
{
    const Int3 row{0, y, z};
    const int first = layout.index(row), length = box.cells.x;
    samples.clear(first, layout.stride.y);
    for (Floats& faces : fixed)
        std::fill_n(&faces[first - 1], layout.stride.y + 1, 1.0f);
    if (!box.cells.contains(row))
        return;
    thinWalls.clear(first, length);
    std::fill_n(&capacity[first], length, 1.0f);
    std::fill_n(&ownVolume[first], length, 1.0f);
    std::fill_n(&passable[first], length, 1);
    for (int axis = 0; axis < 3; ++axis) {
        const int closed = axis == 0 ? 1 : row[axis] == 0 ? length : 0;
        std::fill_n(&open[axis][first + closed], length - closed, 1.0f);
        std::fill_n(&fixed[axis][first + closed], length - closed, 0.0f);
    }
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
    const int i = layout.index(layout.cellOf(place)),
              owner = clearance[i] < ColliderSet::reach ? owners[size_t(i)] : -1;
    const ColliderSet::Member* member = owner < 0 ? nullptr : &set[owner];
    return member ? set.velocity(*member, place) : Vec3{};
}

std::optional<Vec3> CutCells3D::refugeIn(Int3 cell) const
{
    const int i = layout.index(cell);
    if (clearance[i] >= ColliderSet::reach)
        return centreOf(cell);
    return openVolume[i] > 0.5f && thinWalls.isOpen(i)
               ? std::optional(thinWalls.anchor(cell).centre)
               : std::nullopt;
}

Passage CutCells3D::passage(const Waypoint& from, const Waypoint& to) const
{
    const Bounds way = Bounds{from.place, from.place}.joined(to.place);
    Passage worst = Passage::Clear;
    for (const ColliderSet::Member& member : set.members())
        if (member.swept.overlaps(way))
            worst = std::max(worst, passageOf(
                                        atEnd(from, member.collider), atEnd(to, member.collider),
                                        std::min(member.stride, graze),
                                        [&](Vec3 place) { return member.distanceAtEnd(place); },
                                        [&](Vec3 place) { return member.normalAtEnd(place); }));
    return worst;
}

void CutCells3D::update(const std::vector<Collider>& colliders, float dt)
{
    if (!noteChange(colliders, dt))
        return;
    std::vector<Known> now;
    now.reserve(colliders.size());
    for (const Collider& collider : colliders)
        now.push_back({collider.start.digest(), collider.digest(dt), collider.start.bounds()});
    // A solid that was measured at rest often starts its next move from the very same place.
    const std::vector<Bounds> displaced = changedAreas(m_known, now, &Known::place);
    std::vector<Bounds> moved = changedAreas(m_known, now, &Known::motion);
    m_known = std::move(now);
    set.assign(colliders, box, dt);
    if (const size_t gripping = noSlip || set.hasBelts() ? layout.size() : 0;
        gripping != grip[0].size()) {
        for (FaceField* field : {&grip, &gripVelocity})
            *field = gripping > 0 ? makeFaceField(layout) : FaceField{};
        moved = {box.bounds()};
    }
    if (!displaced.empty())
        cut(displaced);
    choose(m_changed, moved, displaced.empty() ? 2 : influence);
    move(m_changed.list());
}

// It reaches the nodes beyond the last cells too, which are their far corners.
void CutCells3D::choose(BlockSet& blocks, const std::vector<Bounds>& areas, int margin)
{
    blocks.rebuild([&] {
        for (const Bounds& area : areas) {
            const CellBox part = box.cellsIn(area).grown(margin, box.cells + Int3::all(1));
            provide(part);
            forEachIn({part.low.x / 8, part.low.y, part.low.z},
                      {(part.high.x + 7) / 8, part.high.y, part.high.z}, [&](Int3 at) {
                          blocks.add({8 * at.x, at.y, at.z});
                      });
        }
    });
}

void CutCells3D::cut(const std::vector<Bounds>& changed)
{
    choose(m_changed, changed, influence);
    std::vector<uint8_t> isLive(m_changed.list().size());
    forEachBlock(m_changed.list(), [&](const Block& block) {
        isLive[size_t(&block - m_changed.list().data())] = samples.update(set, block);
    });
    std::vector<Block> live;
    for (size_t k = 0; k < isLive.size(); ++k)
        if (const Block& block = m_changed.list()[k];
            isLive[k] != 0 && box.cells.contains(block.at))
            live.push_back(block);

    forCellsOf(live, layout, [&](Int3 cell, int i) {
        passable[size_t(i)] = thinWalls.placeAnchor(set, samples, cell, i);
    });
    forCellsOf(live, layout, [&](Int3, int i) { thinWalls.findSeam(i); });
    forCellsOf(live, layout, [&](Int3 cell, int i) {
        bool blocked = false;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::min(clearance[i], clearance[i - layout.stride[axis]]) > faceReach
                && cell[axis] > 0) {
                open[axis][i] = 1;
                fixed[axis][i] = 0;
                continue;
            }
            cutFace(*this, cell, i, axis);
            blocked |= cell[axis] > 0 && fixed[axis][i] > 0;
        }
        thinWalls.noteBlocked(i, blocked);
    });
    std::atomic<int> splits = 0;
    forEachBlock(live, [&](const Block& block) {
        if (const int more = thinWalls.findSplits(fixed, block); more != 0)
            splits += more;
    });
    thinWalls.countSplits(splits);

    const auto openVolumeOfLive = [&] {
        double sum = 0;
        for (const Block& block : live)
            sum += std::accumulate(&openVolume[block.index], &openVolume[block.index + 8], 0.0f);
        return sum;
    };
    totalOpenVolume -= openVolumeOfLive();
    m_around.rebuild([&] {
        for (const Block& block : live)
            m_around.add(block.at);
        for (const Int3 step : {Int3{8, 0, 0}, Int3{0, 1, 0}, Int3{0, 0, 1}})
            for (size_t k = 0, end = m_around.list().size(); k < end; ++k)
                for (const Int3 at : {m_around.list()[k].at - step, m_around.list()[k].at + step})
                    if (box.cells.contains(at))
                        m_around.add(at);
    });
    findCapacity(*this, live, m_around);
    totalOpenVolume += openVolumeOfLive();

    replaceIn(
        cutCells, live, layout,
        [](const CutCell& a, const CutCell& b) { return a.index < b.index; },
        [&](const Block& block, int cells, std::vector<CutCell>& found) {
            for (int i = block.index; i < block.index + cells; ++i) {
                // Where liquid can go there is some room, or under water the cell would be air.
                if (capacity[i] < leastCapacity)
                    capacity[i] = passable[size_t(i)] != 0 ? leastCapacity : 0;
                if (capacity[i] > 0 && capacity[i] < 0.99f)
                    found.push_back({block.at + Int3{i - block.index, 0, 0}, i});
            }
        });
}

void CutCells3D::move(const std::vector<Block>& blocks)
{
    replaceIn(
        slidingFaces, blocks, layout,
        [](const SlidingFace& a, const SlidingFace& b) {
            return 3 * a.index + a.axis < 3 * b.index + b.axis;
        },
        [&](const Block& block, int cells, std::vector<SlidingFace>& found) {
            for (Floats& flux : solidFlux)
                std::fill_n(&flux[block.index], 8, 0.0f);
            for (int x = 0; x < cells; ++x) {
                for (int axis = 0; axis < 3; ++axis)
                    if (open[axis][block.index + x] < 1 || !grip[axis].empty())
                        if (const auto face
                            = moveFace(*this, block.at + Int3{x, 0, 0}, block.index + x, axis))
                            found.push_back(*face);
            }
        });
}

} // namespace tw
