#include "editor/io/export/vdb/vdb_file.h"

#include "core/base/hash.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>
#include <openvdb/tools/MeshToVolume.h>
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

openvdb::FloatGrid::Ptr levelSetOf(const VdbContents& contents)
{
    const auto transform = openvdb::math::Transform::createLinearTransform(contents.surfaceVoxel);
    transform->postTranslate(toVdb(contents.box.origin + Vec3::all(contents.surfaceVoxel / 2)));
    std::vector<openvdb::Vec3s> points(contents.points.size());
    std::transform(contents.points.begin(), contents.points.end(), points.begin(), toVdb);
    std::vector<openvdb::Vec3I> triangles(contents.triangles.size());
    std::transform(contents.triangles.begin(), contents.triangles.end(), triangles.begin(),
                   [](const Triangle& triangle) { return openvdb::Vec3I(triangle.data()); });
    const openvdb::FloatGrid::Ptr grid
        = triangles.empty()
              ? openvdb::FloatGrid::create(3 * contents.surfaceVoxel)
              : openvdb::tools::meshToLevelSet<openvdb::FloatGrid>(*transform, points, triangles);
    grid->setTransform(transform);
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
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
