#pragma once

#include "core/sim/frame.h"

namespace tw {

/// A moment from `before` to `frame`. Points, bodies, dye and a pond's surface are interpolated.
/// All else is as in `frame`.
Frame frameBetween(const Frame& before, const Frame& frame, double time);

/// With its water that share of the way to that of any other frame of the scene, to close a loop.
Frame crossfaded(const Frame& frame, const Frame& other, float share);

} // namespace tw
