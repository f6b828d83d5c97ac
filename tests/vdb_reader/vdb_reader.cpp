#include "tests/vdb_reader/vdb_reader.h"

#include <openvdb/openvdb.h>
#include <openvdb/tools/Interpolation.h>

namespace tw::test {

std::vector<VdbSample> sampleVdb(const std::string& path,
                                 const std::vector<std::array<double, 3>>& points)
{
    using openvdb::tools::BoxSampler, openvdb::tools::GridSampler;
    openvdb::initialize();
    openvdb::io::File file(path);
    file.open();
    const auto surface = openvdb::gridPtrCast<openvdb::FloatGrid>(file.readGrid("surface"));
    const auto velocity = openvdb::gridPtrCast<openvdb::Vec3SGrid>(file.readGrid("velocity"));
    std::vector<VdbSample> samples;
    samples.reserve(points.size());
    for (const auto& point : points)
        samples.push_back({GridSampler<openvdb::FloatGrid, BoxSampler>(*surface).wsSample(
                               openvdb::Vec3d(point.data())),
                           GridSampler<openvdb::Vec3SGrid, BoxSampler>(*velocity)
                               .wsSample(openvdb::Vec3d(point.data()))
                               .x()});
    return samples;
}

} // namespace tw::test
