#pragma once

#include "core/geometry/shape.h"

namespace tw {

enum class Measure : uint32_t {
    Depth,
    Level,
    Volume,
    Front,
    Velocity,
    Pressure,
    Dye,
    Damp,
    Position
};

struct Probe {
    Measure measure = Measure::Depth;
    Region region;
    uint64_t body = 0; ///< The key of the one whose position it follows.
};

} // namespace tw
