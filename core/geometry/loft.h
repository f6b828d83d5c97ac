#pragma once

#include <array>
#include <vector>

namespace tw {

/// One half of a cross-section of a hull, which is mirrored about the centre line.
struct Section {
    double x = 0; ///< From 0 at the stern to 1 at the bow.
    /// From keel to sheer: half-breadth and height, each from 0 to 1.
    std::vector<std::array<double, 2>> points;

    bool operator==(const Section&) const = default;
};

/// A smooth skin through cross-sections, in metres: x from 0 to `length`, y up from the keel.
class Loft {
public:
    struct Point {
        float z, y;
    };
    static constexpr int pointsPerStation = 13;
    using Station = std::array<Point, pointsPerStation>;

    /// Needs two sections or more, in order of x, with two points or more each. The skin is
    /// stretched to reach all of length, half-beam and depth.
    Loft(const std::vector<Section>& sections, float length, float halfBeam, float depth);

    Station stationAt(float x) const;

    struct Sample {
        float distance; ///< To the skin, negative inside. The top and the ends are open.
        Point sheer;
        float keelY;
    };
    /// `z` is not negative.
    Sample sample(float x, float y, float z) const;

private:
    float m_spacing;
    std::vector<Station> m_stations;
};

} // namespace tw
