#include "editor/io/export/vdb/vdb_file.h"

#include "core/base/hash.h"
#include "core/surface/distance_volume.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>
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
typename Grid::Ptr gridOfCells(const VdbContents& contents, const char* name, ValueOf valueOf)
{
    const GridBox& box = contents.box;
    const typename Grid::Ptr grid = Grid::create();
    grid->setName(name);
    grid->transform().postScale(toVdb(box.cellSize()));
    grid->transform().postTranslate(toVdb(box.toMetres(Vec3::all(0.5f))));
    typename Grid::Accessor voxels = grid->getAccessor();
    size_t next = 0;
    contents.part.forEach([&](Int3 cell) {
        if (const std::optional<typename Grid::ValueType> value = valueOf(next++))
            voxels.setValue({cell.x, cell.y, cell.z}, *value);
    });
    return grid;
}

openvdb::FloatGrid::Ptr levelSetOf(const VdbContents& contents)
{
    using Leaf = openvdb::FloatTree::LeafNodeType;
    const float voxel = contents.surfaceVoxel, band = DistanceVolume::halfWidth * voxel;
    const DistanceVolume volume(*contents.liquid, contents.box, voxel);
    openvdb::FloatGrid::Ptr grid = openvdb::FloatGrid::create(band);
    grid->setTransform(openvdb::math::Transform::createLinearTransform(voxel));
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
    forEachIn({}, {volume.nodes.x / 8, volume.nodes.y / 8, volume.nodes.z / 8}, [&](Int3 block) {
        const Int3 low{8 * block.x, 8 * block.y, 8 * block.z}, origin = volume.first + low;
        auto leaf = std::make_unique<Leaf>(openvdb::Coord(origin.x, origin.y, origin.z), band);
        float* own = leaf->buffer().data();
        forEachIn({}, Int3::all(8), [&](Int3 at) {
            const float distance = volume.values[size_t(volume.nodes.offsetOf(low + at))];
            const openvdb::Index offset = Leaf::coordToOffset({at.x, at.y, at.z});
            own[offset] = distance * voxel;
            leaf->getValueMask().set(offset, std::abs(distance) < DistanceVolume::halfWidth);
        });
        if (!leaf->isEmpty())
            grid->tree().addLeaf(leaf.release());
        else if (own[0] < 0)
            grid->tree().addTile(1, leaf->origin(), -band, false);
    });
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
        grids.push_back(gridOfCells<openvdb::FloatGrid>(contents, "density", [&](size_t i) {
            return amountAt(i) > 0 ? std::optional(amountAt(i)) : std::nullopt;
        }));
        grids.back()->setGridClass(openvdb::GRID_FOG_VOLUME);
        grids.push_back(gridOfCells<openvdb::Vec3SGrid>(contents, "color", [&](size_t i) {
            return amountAt(i) > 0
                       ? std::optional(toVdb(contents.dye[i] / largest(contents.dye[i])))
                       : std::nullopt;
        }));
    }
    grids.push_back(gridOfCells<openvdb::Vec3SGrid>(contents, "velocity", [&](size_t i) {
        return contents.moving[i] ? std::optional(toVdb(contents.velocity[i])) : std::nullopt;
    }));
    grids.back()->setVectorType(openvdb::VEC_CONTRAVARIANT_RELATIVE);
    const Mat3& turn = contents.turn;
    for (const openvdb::GridBase::Ptr& grid : grids) {
        grid->setSaveFloatAsHalf(true);
        if (turn != Mat3{})
            grid->transform().postMult(openvdb::Mat3d(openvdb::Vec3d(toVdb(turn.x)),
                                                      openvdb::Vec3d(toVdb(turn.y)),
                                                      openvdb::Vec3d(toVdb(turn.z)), true));
    }
    return SeekableArchive().encode(grids);
}

} // namespace tw
