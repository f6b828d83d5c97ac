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
    Position,
    Force,
    Rotation
};

struct Probe {
    Measure measure = Measure::Depth;
    Region region;
    uint64_t target = 0; ///< The key of the body that it follows, or the id of what it gauges.
    uint64_t pieces = 1; ///< So many colliders, with ids from `target` on, make up a model.
    double threshold = 0;
    bool firesBelow = false;

    bool hasTarget() const { return measure >= Measure::Position; }
};

} // namespace tw
