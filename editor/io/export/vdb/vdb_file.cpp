#include "editor/io/export/vdb/vdb_file.h"

#include "core/base/hash.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>
#include <openvdb/tools/FastSweeping.h>
#include <openvdb/tools/Morphology.h>
#include <openvdb/tools/Prune.h>
#include <optional>
#include <sstream>

namespace tw {

namespace {

// With the offsets that let a reader load one grid alone, which OpenVDB's own stream leaves out.
class SeekableArchive final : public openvdb::io::Archive {
public:
    std::string encode(const openvdb::GridPtrVec& grids) const
    {
        std::ostringstream stream(std::ios::binary);
        Archive::write(stream, grids, true);
        std::string bytes = stream.str();
        // The file's identifier is random, so it is replaced with a digest of the rest.
        const std::string tag = getUniqueTag();
        const size_t start = bytes.find(tag);
        const std::string digest = hexDigest(
            Hasher().addBytes(std::string_view(bytes).substr(start + tag.size())).value());
        for (size_t i = 0; i < tag.size(); ++i)
            bytes[start + i] = tag[i] == '-' ? '-' : digest[i % digest.size()];
        return bytes;
    }
};

openvdb::Vec3s toVdb(Vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

// `valueOf` gives a cell's value, or nothing to leave its voxel off.
template <class Grid, class ValueOf>
typename Grid::Ptr gridOfCells(const GridBox& box, const char* name, ValueOf valueOf)
{
    const typename Grid::Ptr grid = Grid::create();
    grid->setName(name);
    grid->transform().postScale(toVdb(box.cellSize()));
    grid->transform().postTranslate(toVdb(box.toMetres(Vec3::all(0.5f))));
    typename Grid::Accessor voxels = grid->getAccessor();
    forEachIn({}, box.cells, [&](Int3 cell) {
        if (const std::optional<typename Grid::ValueType> value
            = valueOf(size_t(box.cells.offsetOf(cell))))
            voxels.setValue({cell.x, cell.y, cell.z}, *value);
    });
    return grid;
}

// Turns a level set's tiles into voxels, which have the right sign, and beside the surface the
// right ratios. Those beside it are made active.
class Voxeliser {
public:
    Voxeliser(const VdbContents& contents, openvdb::FloatGrid& grid)
        : m_set(*contents.liquid)
        , m_box(contents.box)
        , m_grid(grid)
        , m_voxels(grid.getAccessor())
        , m_voxel(contents.surfaceVoxel)
        , m_layers(m_box.isSlice() ? int(std::lround(m_box.thickness / m_voxel)) : 0)
    {
    }

    void add(Int3 at)
    {
        const LevelSet::Holds holds = m_set.sample(at, m_tile);
        const Int3 first = m_tile.first + Int3::all(1),
                   last = first + Int3::all(LevelSet::tileNodes - 1);
        if (holds == LevelSet::Holds::Liquid)
            m_grid.tree().sparseFill({first.x, first.y, first.z, last.x, last.y, last.z},
                                     -m_grid.background(), false);
        if (holds != LevelSet::Holds::Surface)
            return;
        m_voxels.clear();
        forEachIn(first, {last.x + 1, last.y + 1, m_box.isSlice() ? m_layers + 2 : last.z + 1},
                  [&](Int3 node) {
                      const float own = distanceAt(node);
                      bool isBeside = false;
                      for (int axis = 0; axis < 3; ++axis)
                          if (const Int3 next = node + Int3::unit(axis);
                              (distanceAt(next) < 0) != (own < 0)) {
                              m_voxels.setValueOn({next.x, next.y, next.z}, distanceAt(next));
                              isBeside = true;
                          }
                      if (isBeside)
                          m_voxels.setValueOn({node.x, node.y, node.z}, own);
                      else if (own < 0)
                          m_voxels.setValueOnly({node.x, node.y, node.z}, own);
                  });
    }

private:
    float distanceAt(Int3 node) const
    {
        const Int3 nodes{m_set.lastNode.x + 1, m_set.lastNode.y + 1,
                         m_box.isSlice() ? m_layers + 1 : m_set.lastNode.z + 1};
        if (!nodes.contains(node))
            return m_voxel;
        const bool onSide = !(nodes - Int3::all(2)).contains(node - Int3::all(1));
        node.z = m_box.isSlice() ? 0 : node.z;
        float depth = m_tile.values[size_t(LevelSet::Tile::indexOf(node - m_tile.first))]
                      / LevelSet::steepness;
        if (m_tile.nearSolid)
            depth = std::min(depth, m_set.distanceToSolid(node));
        return -std::min(depth * m_box.cell, onSide ? 1e-3f * m_voxel : HUGE_VALF);
    }

    const LevelSet& m_set;
    const GridBox& m_box;
    openvdb::FloatGrid& m_grid;
    openvdb::FloatGrid::Accessor m_voxels;
    float m_voxel;
    int m_layers; // Through a slice.
    LevelSet::Tile m_tile{};
};

openvdb::FloatGrid::Ptr levelSetOf(const VdbContents& contents)
{
    constexpr int halfWidth = 3; // Voxels.
    const float band = halfWidth * contents.surfaceVoxel;
    openvdb::FloatGrid::Ptr grid = openvdb::FloatGrid::create(band);
    grid->setTransform(openvdb::math::Transform::createLinearTransform(contents.surfaceVoxel));
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
    Voxeliser voxeliser(contents, *grid);
    contents.liquid->wetTiles.forEach([&](Int3 tile) { voxeliser.add(tile); });
    if (grid->activeVoxelCount() > 0) {
        openvdb::tools::dilateActiveValues(grid->tree(), halfWidth - 1,
                                           openvdb::tools::NN_FACE_EDGE_VERTEX);
        grid->tree().voxelizeActiveTiles();
        const openvdb::FloatGrid::Ptr swept = openvdb::tools::sdfToSdf(*grid);
        const openvdb::FloatGrid::ConstAccessor distances = swept->getConstAccessor();
        for (auto leaf = grid->tree().beginLeaf(); leaf; ++leaf)
            for (auto voxel = leaf->beginValueAll(); voxel; ++voxel) {
                const float distance
                    = voxel.isValueOn()
                          ? std::min(std::abs(distances.getValue(voxel.getCoord())), band)
                          : band;
                voxel.setValue(*voxel < 0 ? -distance : distance);
                voxel.setValueOn(distance < band);
            }
        openvdb::tools::pruneLevelSet(grid->tree());
    }
    grid->transform().postTranslate(toVdb(contents.box.origin));
    grid->setName("surface");
    return grid;
}

} // namespace

std::string encodeVdb(const VdbContents& contents)
{
    openvdb::initialize();
    const auto amountAt
        = [&](size_t i) { return contents.dye[i].x + contents.dye[i].y + contents.dye[i].z; };
    openvdb::GridPtrVec grids;
    if (contents.dye.empty()) {
        grids.push_back(levelSetOf(contents));
    } else {
        grids.push_back(gridOfCells<openvdb::FloatGrid>(contents.box, "density", [&](size_t i) {
            return amountAt(i) > 0 ? std::optional(amountAt(i)) : std::nullopt;
        }));
        grids.back()->setGridClass(openvdb::GRID_FOG_VOLUME);
        grids.push_back(gridOfCells<openvdb::Vec3SGrid>(contents.box, "color", [&](size_t i) {
            return amountAt(i) > 0
                       ? std::optional(toVdb(contents.dye[i] / largest(contents.dye[i])))
                       : std::nullopt;
        }));
    }
    grids.push_back(gridOfCells<openvdb::Vec3SGrid>(contents.box, "velocity", [&](size_t i) {
        return contents.moving[i] ? std::optional(toVdb(contents.velocity[i])) : std::nullopt;
    }));
    grids.back()->setVectorType(openvdb::VEC_CONTRAVARIANT_RELATIVE);
    for (const openvdb::GridBase::Ptr& grid : grids)
        grid->setSaveFloatAsHalf(true);
    return SeekableArchive().encode(grids);
}

} // namespace tw
