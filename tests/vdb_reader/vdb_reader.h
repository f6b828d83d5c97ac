#pragma once

#include <array>
#include <string>
#include <vector>

namespace tw::test {

struct VdbSample {
    float surface, speedAlongX;
};

/// The grids of a liquid's file at some points, interpolated as a renderer would.
std::vector<VdbSample> sampleVdb(const std::string& path,
                                 const std::vector<std::array<double, 3>>& points);

} // namespace tw::test
