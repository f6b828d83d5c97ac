#pragma once

#include "core/base/color.h"
#include "core/base/vec3.h"
#include "core/geometry/loft.h"

#include <array>
#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace tw {

/// A vector as the user wrote it. Doubles, so that 0.1 is saved as 0.1.
using Triple = std::array<double, 3>;

constexpr double never = std::numeric_limits<double>::infinity();

/// A stroke of paint, in metres from its object's position.
struct Stroke {
    std::vector<Triple> points;
    double radius = 0.05;
    bool erase = false;
    double start = 0, stop = never;

    bool operator==(const Stroke&) const = default;
};

/// The value of a property. Whole numbers are doubles, and choices are strings.
using Value = std::variant<bool, double, Triple, std::string, Color, std::vector<Stroke>,
                           std::vector<Section>, std::vector<Triple>>;

inline Vec3 toVec3(const Triple& triple)
{
    return {float(triple[0]), float(triple[1]), float(triple[2])};
}

/// To the nearest millionth, which drops the noise of single precision.
inline double tidy(double value)
{
    return std::round(value * 1e6) / 1e6 + 0.0;
}
inline Triple toTriple(Vec3 vector)
{
    const auto digitsOf = [](float value) { // No more than it has.
        const double scale = std::abs(value) < 8 ? 1e6 : std::abs(value) < 64 ? 1e5 : 1e4;
        return std::round(value * scale) / scale + 0.0;
    };
    return {digitsOf(vector.x), digitsOf(vector.y), digitsOf(vector.z)};
}

} // namespace tw
