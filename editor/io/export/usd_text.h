#pragma once

#include "editor/io/export/baking.h"
#include "editor/io/export/particles.h"

namespace tw {

// Attributes in USD's text format, a line for each.

/// Writes a geometry's attributes as they are at one time, or else for all times.
struct UsdGeometry {
    std::string of(const ColoredMesh& mesh) const;
    std::string of(const std::vector<Particle>& flecks, double radius) const;

    std::optional<int> time{};
    UpAxis axis{};
    double speed = 1; ///< Multiplies the velocities.
    bool declaresOnly = false; ///< It leaves the values to clips.
};

/// With a sample for each of `times`, unless all are the same.
std::string usdAnimated(const std::string& declaration, const std::vector<float>& times,
                        FunctionRef<std::string(size_t)> valueAt);

std::string usdNumber(double number);
std::string usdTuple(std::initializer_list<float> numbers);

} // namespace tw
