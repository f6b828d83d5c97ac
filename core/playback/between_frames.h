#pragma once

#include "core/sim/frame.h"

namespace tw {

/// A moment from `before` to `frame`, for drawing. Points go back along their velocities, and
/// bodies and a pond's surface are interpolated. All else is as in `frame`.
Frame frameBetween(const Frame& before, const Frame& frame, double time);

} // namespace tw
