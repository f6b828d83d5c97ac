#pragma once

#include "core/geometry/shape.h"

namespace tw {

enum class Measure : uint32_t { Depth, Level, Volume, Front, Velocity, Pressure, Dye };

struct Probe {
    Measure measure = Measure::Depth;
    Region region;
};

} // namespace tw
