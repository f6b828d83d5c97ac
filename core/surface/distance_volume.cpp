#include "core/surface/distance_volume.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

constexpr int tileSide = LevelSet::tileNodes;
constexpr float bandEdge = DistanceVolume::halfWidth;
constexpr int jacobiPasses = 4; // With the seeds, that reaches the band's edge along a diagonal.

// With the right sign, and beside the surface the right ratios. The domain's sides close it.
void addTile(DistanceVolume& volume, const LevelSet& liquid, Int3 at, LevelSet::Tile& tile,
             int layers, float voxelsPerCell)
{
    const LevelSet::Holds holds = liquid.sample(at, tile);
    if (holds == LevelSet::Holds::Air)
        return;
    const Int3 low = tile.first + Int3::all(1),
               domain{liquid.lastNode.x + 1, liquid.lastNode.y + 1,
                      (layers > 0 ? layers : liquid.lastNode.z) + 1};
    const Int3 high{low.x + tileSide, low.y + tileSide, layers > 0 ? layers + 1 : low.z + tileSide};
    forEachIn(low, high, [&](Int3 node) {
        if (!volume.nodes.contains(node - volume.first))
            return;
        float& value = volume.values[size_t(volume.nodes.offsetOf(node - volume.first))];
        if (!domain.contains(node))
            return;
        const bool isOnSide = !(domain - Int3::all(2)).contains(node - Int3::all(1));
        node.z = layers > 0 ? 0 : node.z;
        float depth = bandEdge;
        if (holds == LevelSet::Holds::Surface) {
            depth = tile.values[size_t(LevelSet::Tile::indexOf(node - tile.first))]
                    / LevelSet::steepness;
            depth = (tile.nearSolid ? std::min(depth, liquid.distanceToSolid(node)) : depth)
                    * voxelsPerCell;
        }
        value
            = depth > 0 ? -std::min(depth, isOnSide ? 1e-3f : HUGE_VALF) : std::max(-depth, 1e-6f);
    });
}

// Nodes beside the surface get their distance from the plane through its crossings, negated, which
// tells the passes to leave them.
void seedRow(const float* __restrict values, float* __restrict seeds, int row, int plane)
{
    for (int i = 0; i < row - 2; ++i) {
        const float own = values[i];
        const auto nearness = [&](int step) { // 1 over the share of the edge to the crossing.
            const float fall = std::max(values[i - step] / -own, values[i + step] / -own);
            return fall > 0 ? 1 + fall : 0;
        };
        const float x = nearness(1), y = nearness(row), z = nearness(plane),
                    sum = x * x + y * y + z * z;
        seeds[i] = sum > 0 ? -std::max(1 / std::sqrt(sum), 1e-4f) : bandEdge;
    }
}

void relaxRow(const float* __restrict now, float* __restrict next, int row, int plane)
{
    for (int i = 0; i < row - 2; ++i) {
        const auto upwind
            = [&](int step) { return std::min(std::abs(now[i - step]), std::abs(now[i + step])); };
        const float x = upwind(1), y = upwind(row), z = upwind(plane), sum = x + y + z;
        const float a = std::min(std::min(x, y), z), c = std::max(std::max(x, y), z),
                    b = sum - a - c;
        const float byOne
            = a + 1,
            byTwo = (a + b + std::sqrt(std::abs(2 - (a - b) * (a - b)))) * 0.5f,
            byThree
            = (sum + std::sqrt(std::abs(sum * sum - 3 * (x * x + y * y + z * z - 1)))) * (1.0f / 3);
        const float more = byTwo <= c ? byTwo : byThree;
        next[i] = std::min(now[i], byOne <= b ? byOne : more);
    }
}

} // namespace

DistanceVolume::DistanceVolume(const LevelSet& liquid, const GridBox& box, float voxel)
{
    const CellBox& wet = liquid.wetTiles;
    if (smallest((wet.high - wet.low).toVec3()) <= 0)
        return;
    const int layers = box.isSlice() ? int(std::lround(box.thickness / voxel)) : 0;
    for (int axis = 0; axis < 3; ++axis) {
        const bool isExtruded = axis == 2 && box.isSlice();
        first[axis] = tileSide * (isExtruded ? -1 : std::max(wet.low[axis] - 1, -1));
        nodes[axis] = tileSide
                          * (isExtruded ? (layers + 4) / tileSide + 1
                                        : std::min(wet.high[axis] + 1,
                                                   (liquid.lastNode[axis] + 4) / tileSide + 1))
                      - first[axis];
    }
    values.assign(nodes.product(), halfWidth);
    const Int3 tiles = wet.high - wet.low;
    parallelFor(tiles.y * tiles.z, [&](int row) {
        LevelSet::Tile tile; // NOLINT(*-member-init)
        for (int x = 0; x < tiles.x; ++x)
            addTile(*this, liquid, wet.low + Int3{x, row % tiles.y, row / tiles.y}, tile, layers,
                    box.cell / voxel);
    });

    std::vector<float> now(values.size(), halfWidth), next = now;
    const int row = nodes.x, plane = nodes.x * nodes.y;
    const auto forRows = [&](auto visit) {
        parallelFor(nodes.z - 2, [&](int z) {
            for (int y = 1; y + 1 < nodes.y; ++y)
                visit(size_t(z + 1) * size_t(plane) + size_t(y) * size_t(row) + 1);
        });
    };
    forRows([&](size_t i) { seedRow(&values[i], &now[i], row, plane); });
    for (int pass = 0; pass < jacobiPasses; ++pass) {
        forRows([&](size_t i) { relaxRow(&now[i], &next[i], row, plane); });
        now.swap(next);
    }
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = std::copysign(now[i], values[i]);
}

} // namespace tw
