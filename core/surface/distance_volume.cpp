#include "core/surface/distance_volume.h"

#include "core/base/parallel.h"
#include "core/surface/redistance.h"

namespace tw {
namespace {

constexpr int tileSide = LevelSet::tileNodes;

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
        float depth = DistanceVolume::halfWidth;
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
    redistance(values, nodes);
}

} // namespace tw
