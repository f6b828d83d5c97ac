#pragma once

#include "core/base/pose.h"

#include <optional>
#include <vector>

namespace tw {

/// A smooth line over the x-z plane, as evenly spaced stations. Their y is 0.
class Course {
public:
    struct Nearest {
        float station; ///< Between two whole ones.
        float distance; ///< Metres.
    };

    /// A centripetal Catmull-Rom spline (Yuksel, Schaefer and Keyser 2011), which has no loops or
    /// cusps between its points. It has no stations if they all lie in one place.
    Course(const std::vector<Vec3>& points, float spacing);

    const std::vector<Vec3>& stations() const { return m_stations; }
    float step() const { return m_step; } ///< Metres between them.
    Vec3 directionAt(size_t station) const;
    /// Nothing if it is further than `reach`.
    std::optional<Nearest> nearest(Vec3 point, float reach) const;

private:
    std::vector<Vec3> m_stations;
    std::vector<Bounds> m_boxes; ///< Round runs of stations.
    float m_step = 0;
};

} // namespace tw
