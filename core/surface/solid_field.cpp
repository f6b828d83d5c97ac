#include "core/surface/solid_field.h"

#include "core/base/parallel.h"
#include "core/geometry/shape_lanes.h"

#include <utility>

namespace tw {
namespace {

constexpr int tileNodes = 8, tileCells = tileNodes / 2;

// How much a solid that faces this far up is a floor. Tuned: a wall holds no film.
float floorness(float facingUp)
{
    return smoothStep(0.5f, 0.85f, facingUp);
}

bool isThin(const Shape& shape, const GridBox& box)
{
    return shape.thickness() < 1.2f * box.cell;
}

Int3 clamped(Int3 at, Int3 size)
{
    return {std::clamp(at.x, 0, size.x - 1), std::clamp(at.y, 0, size.y - 1),
            std::clamp(at.z, 0, size.z - 1)};
}

} // namespace

std::vector<SolidField::Known> SolidField::solidsOf(const Scenery& scenery, const Domain& domain,
                                                    Solids which)
{
    std::vector<Known> found;
    const auto add = [&](const Region& region) {
        const Bounds placed = region.bounds();
        if (placed.empty() || !placed.overlaps(domain.reach().grown(domain.cell)))
            return;
        const CellBox cells = domain.cellsIn(placed.grown(4 * domain.cell));
        found.push_back({region,
                         region.digest(),
                         {{cells.low.x / tileCells, cells.low.y / tileCells,
                           domain.isSlice() ? 0 : cells.low.z / tileCells},
                          {cells.high.x / tileCells + 1, cells.high.y / tileCells + 1,
                           cells.high.z / tileCells + 1}}});
    };
    for (const Obstacle& obstacle : scenery.obstacles)
        if (!(obstacle.isGround && domain.within >= 0)
            && !(obstacle.isHidden && which == Solids::Visible))
            add(obstacle.region);
    if (domain.within < 0)
        return found;
    const Domain& pond = scenery.domains[size_t(domain.within)];
    if (!m_ground || m_ground->box() != pond)
        m_ground = std::make_shared<Ground>(pond);
    m_ground->update(scenery.earthworks);
    Hasher works;
    for (const Earthwork& work : scenery.earthworks)
        works.add(work.digest);
    add({Shape([ground = m_ground](Vec3 point) { return 0.9f * (point.y - ground->under(point)); },
               pond.bounds().grown(pond.cell), largest(pond.bounds().size()), works.value()),
         {}});
    return found;
}

void SolidField::reset(const GridBox& box)
{
    grid = FieldGrid(box);
    m_tiles
        = {box.cells.x / tileCells + 1, box.cells.y / tileCells + 1, box.cells.z / tileCells + 1};
    m_lattice
        = {m_tiles.x * tileNodes, m_tiles.y * tileNodes, box.isSlice() ? 1 : m_tiles.z * tileNodes};
    m_distances.assign(m_lattice.product(), 127);
    m_thin = untouchedZeros<uint32_t>(box.cells.product());
    for (Floats* field : {&solid, &open, &backing})
        *field = untouchedZeros(grid.layout.size());
    m_known.clear();
    m_up = {};
}

bool SolidField::update(const Scenery& scenery, size_t domain, Vec3 up, Solids which)
{
    const GridBox& box = scenery.domains[domain];
    if (box != grid.box)
        reset(box);
    const std::vector<Known> before
        = std::exchange(m_known, solidsOf(scenery, scenery.domains[domain], which));
    Hasher all;
    for (const Known& known : m_known)
        all.add(known.digest);
    digest = all.add(box).value();
    std::vector<uint8_t> isStale(m_tiles.product());
    for (size_t i = 0; i < std::max(before.size(), m_known.size()); ++i)
        for (const std::vector<Known>* list : {&before, &std::as_const(m_known)})
            if (i < list->size()
                && (i >= std::min(before.size(), m_known.size())
                    || before[i].digest != m_known[i].digest))
                (*list)[i].tiles.forEach([&](Int3 tile) { isStale[m_tiles.offsetOf(tile)] = 1; });
    std::vector<Int3> stale;
    forEachIn({}, m_tiles, [&](Int3 tile) {
        if (isStale[m_tiles.offsetOf(tile)] != 0)
            stale.push_back(tile);
    });

    const auto forStale = [&](const auto& visit) {
        parallelFor(int(stale.size() + 15) / 16, [&](int task) {
            for (size_t k = size_t(task) * 16; k < std::min(stale.size(), size_t(task + 1) * 16);
                 ++k)
                visit(stale[k]);
        });
    };
    // With the margin, where it is at a side.
    const auto nodesOf = [&](Int3 tile) {
        CellBox nodes;
        for (int axis = 0; axis < 3; ++axis) {
            nodes.low[axis] = tile[axis] == 0 ? 0 : tile[axis] * tileCells + grid.margin[axis];
            nodes.high[axis] = tile[axis] + 1 == m_tiles[axis]
                                   ? grid.layout.cells[axis]
                                   : (tile[axis] + 1) * tileCells + grid.margin[axis];
        }
        return nodes;
    };
    forStale([&](Int3 tile) {
        const Int3 first{tile.x * tileNodes, tile.y * tileNodes, tile.z * tileNodes};
        forEachIn(
            first, first + Int3{1, tileNodes, std::min(tileNodes, m_lattice.z)},
            [&](Int3 row) { std::fill_n(&m_distances[m_lattice.offsetOf(row)], tileNodes, 127); });
        const Int3 cell{tile.x * tileCells, tile.y * tileCells, tile.z * tileCells};
        CellBox{cell, cell + Int3::all(tileCells)}.grown(0, box.cells).forEach([&](Int3 each) {
            m_thin[box.cells.offsetOf(each)] = 0;
        });
        for (size_t i = 0; i < m_known.size(); ++i)
            if (m_known[i].tiles.contains(tile))
                sample(i, tile);
    });
    forStale([&](Int3 tile) { weigh(nodesOf(tile)); });
    const bool tipped = std::exchange(m_up, up) != up;
    if (tipped)
        parallelFor(grid.layout.cells.y, [&](int y) {
            back({{0, y, 0}, {grid.layout.cells.x, y + 1, grid.layout.cells.z}});
        });
    else
        forStale([&](Int3 tile) { back(nodesOf(tile)); });
    return tipped || !stale.empty();
}

void SolidField::sample(size_t index, Int3 tile)
{
    const GridBox& box = grid.box;
    const Region& region = m_known[index].region;
    const Int3 first{tile.x * tileNodes, tile.y * tileNodes, tile.z * tileNodes};
    const Vec3 corner = box.reach().low, step = box.gridAxes() * (box.cell / 2);
    const float atMiddle
        = region.distance(corner + (first.toVec3() + Vec3::all(3.5f)) * step) / box.cell;
    constexpr float tileReach = 3.1f + reach;
    if (atMiddle > tileReach)
        return;
    const Mat3 back = region.pose.rotation.transposed();
    const Pose toShape{region.pose.toLocal(corner),
                       {back.x * step.x, back.y * step.y, back.z * step.z}};
    const bool thin = isThin(region.shape, box);
    forEachIn(first, first + Int3{1, tileNodes, std::min(tileNodes, m_lattice.z)}, [&](Int3 row) {
        int8_t* stored = &m_distances[m_lattice.offsetOf(row)];
        if (atMiddle < -tileReach) {
            std::fill_n(stored, tileNodes, -127);
            return;
        }
        Points8 points{};
        for (int lane = 0; lane < tileNodes; ++lane)
            points.set(lane, (row + Int3{lane, 0, 0}).toVec3());
        float metres[tileNodes];
        distancesAt(region.shape, toShape, {&points, 1}, metres);
        const float scale = 127 / (reach * box.cell);
        for (int lane = 0; lane < tileNodes; ++lane) {
            const auto distance = int8_t(std::clamp(metres[lane] * scale, -127.0f, 127.0f));
            if (distance >= stored[lane])
                continue;
            stored[lane] = distance;
            if (const Int3 cell{(row.x + lane) / 2, row.y / 2, row.z / 2};
                thin && distance < 100 && box.cells.contains(cell))
                m_thin[box.cells.offsetOf(cell)] = uint32_t(index + 1);
        }
    });
}

// The margin repeats the outermost cells.
void SolidField::weigh(const CellBox& nodes)
{
    const bool isFlat = grid.layout.isFlat();
    nodes.forEach([&](Int3 node) {
        const Int3 cell = clamped(node - grid.margin, grid.box.cells);
        const int8_t* first = &m_distances[m_lattice.offsetOf(cell + cell)];
        const int up = m_lattice.x, on = isFlat ? 0 : m_lattice.x * m_lattice.y,
                  middle = first[1 + up + on];
        const float besideThin = m_thin[size_t(grid.box.cells.offsetOf(cell))] != 0 ? 1e-6f : 0;
        int sum = 0; // A node's share goes from 0 to 70 as its distance goes from 35 to -35.
        for (int row = 0; row < 9 && std::abs(middle) < 127; ++row) {
            const int8_t* three = first + row % 3 * up + row / 3 * on;
            const auto share = [&](int x) { return std::clamp(35 - three[x], 0, 70); };
            sum += (share(0) + 2 * share(1) + share(2)) * (1 + row % 3 % 2) * (1 + row / 3 % 2);
        }
        solid[grid.layout.index(node)]
            = middle == -127 ? 1 : std::max(float(sum) / (64 * 70), besideThin);
    });
}

void SolidField::back(const CellBox& nodes)
{
    const Layout& layout = grid.layout;
    // For each axis, the share of a node that lies beyond a side which is a floor, and a wall.
    const auto beyondSides = [&](int axis, int node) {
        const int fromLow = node - grid.margin[axis], fromHigh = grid.box.cells[axis] - 1 - fromLow;
        const auto share = [](int in) {
            return in > 0 ? 0 : in == 0 ? 0.125f : in == -1 ? 0.875f : 1;
        };
        const float low = share(fromLow), high = share(fromHigh);
        const float floor
            = low + high > 0 ? low * floorness(m_up[axis]) + high * floorness(-m_up[axis]) : 0;
        return grid.margin[axis] == 0
                   ? std::pair(0.0f, 0.0f)
                   : std::pair(floor, (low + high - floor) / std::max(1 - floor, 1e-6f));
    };
    const auto leftAt = [&](Int3 node) {
        float left = 1 - solid[layout.index(node = clamped(node, layout.cells))];
        for (int axis = 0; axis < layout.axes(); ++axis)
            left *= 1 - beyondSides(axis, node[axis]).first;
        return left;
    };
    const bool isInner
        = CellBox{grid.margin + Int3::all(3), grid.margin + grid.box.cells - Int3::all(2)}.contains(
              nodes.low)
          && (grid.margin + grid.box.cells - Int3::all(2)).contains(nodes.high);
    grid.forRows(nodes, [&](Int3 node, int first, int count) {
        const auto [floorY, wallY] = beyondSides(1, node.y);
        const auto [floorZ, wallZ] = beyondSides(2, node.z);
        for (int i = first; i < first + count; ++i, ++node.x) {
            const auto [floorX, wallX] = beyondSides(0, node.x);
            const float unfloored = (1 - floorX) * (1 - floorY) * (1 - floorZ),
                        unwalled = (1 - wallX) * (1 - wallY) * (1 - wallZ);
            const float share = 1 - (1 - solid[i]) * unfloored;
            Vec3 outward;
            for (int axis = 0; axis < layout.axes() && solid[i] > 0; ++axis)
                for (const int far : {1, 2}) {
                    Int3 way;
                    way[axis] = far;
                    const int step = far * layout.stride[axis];
                    outward[axis] += isInner ? (1 - solid[i + step]) - (1 - solid[i - step])
                                             : leftAt(node + way) - leftAt(node - way);
                }
            // In the middle of a thin wall there is no way out, as there is none deep in the
            // ground.
            const float counts
                = solid[i] == 0 || (share > 0.99f && length(outward) < 0.05f)
                      ? 1
                      : 0.5f + 0.5f * floorness(dot(outward, m_up) / (length(outward) + 0.01f));
            open[i] = (1 - share) * unwalled;
            backing[i] = unwalled * share * counts + 0.5f * (1 - unwalled);
        }
    });
}

Trilinear::Sample SolidField::distanceAt(Vec3 place) const
{
    const Vec3 halves = clamp(place * 2, {}, grid.box.cells.toVec3() * 2) * grid.box.gridAxes();
    const Int3 stride{1, m_lattice.x, grid.layout.isFlat() ? 0 : m_lattice.x * m_lattice.y};
    const Trilinear::Sample stored
        = Trilinear(stride, 0, halves).sample([&](int node) { return float(m_distances[node]); });
    return {stored.value * (reach / 127), stored.gradient * (2 * reach / 127)};
}

Vec3 SolidField::slopeAt(Vec3 place) const
{
    const Vec3 near = Vec3::all(0.01f);
    return (distanceAt(place + near).gradient + distanceAt(place - near).gradient) / 2;
}

bool SolidField::hasThinWalls() const
{
    return std::any_of(m_known.begin(), m_known.end(), [&](const Known& known) {
        return isThin(known.region.shape, grid.box)
               && known.region.shape.kind() != Shape::Kind::Field;
    });
}

float SolidField::distanceToThinWall(Vec3 place, Vec3 beside) const
{
    const uint32_t owner = std::max(thinOwnerAt(place), thinOwnerAt(beside));
    // Of a field it is known only that it may have thin parts.
    return owner == 0 || m_known[owner - 1].region.shape.kind() == Shape::Kind::Field
               ? HUGE_VALF
               : m_known[owner - 1].region.distance(grid.box.toMetres(place)) / grid.box.cell;
}

std::optional<SolidField::Hit> SolidField::thinWallBetween(Vec3 from, Vec3 to) const
{
    const GridBox& box = grid.box;
    const uint32_t owner = thinOwnerAt(to);
    if (owner == 0)
        return std::nullopt;
    const Vec3 direction = normalized(to - from);
    const float span = length(to - from);
    float gone = 0;
    const Region& wall = m_known[owner - 1].region;
    for (int step = 0; step < 6 && gone < span; ++step) { // Sphere tracing.
        const Vec3 point = box.reach().low + (from + direction * gone) * box.gridAxes() * box.cell;
        const float gap = wall.distance(point) / box.cell;
        if (gap < 0.03f)
            return step == 0
                       ? std::nullopt
                       : std::optional(Hit{from + direction * (gone + gap), wall.normal(point)});
        gone += gap;
    }
    return std::nullopt;
}

} // namespace tw
