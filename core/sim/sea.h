#pragma once

#include "core/base/vec3.h"

#include <cstdint>

namespace tw {

/// The water that lies beyond the sea sides of the domains.
struct Sea {
    float level = 0; ///< The y of its mean surface.
    float height = 0; ///< Metres from trough to crest, or the significant height if irregular.
    float period = 4; ///< Seconds, for one who drifts with the current.
    float heading = 0; ///< Degrees about y. At 0 the waves travel toward +x.
    float irregularity = 0;
    float spread = 20; ///< The standard deviation of the headings, in degrees.
    Vec3 current{};
    int32_t seed = 1;
    float gravity = 0; ///< m/s²

    bool operator==(const Sea&) const = default;
    bool isStill() const { return height == 0 && current == Vec3{}; }
};

} // namespace tw
