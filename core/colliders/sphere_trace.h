#pragma once

#include <algorithm>

namespace tw {

/// Cells. A way that comes this near to two solids at one place is taken to be closed, so that
/// boxes which meet only along an edge are tight. It takes a stride no longer than this to see it.
constexpr float graze = 0.03f;

/// A place on a straight way, and no more than its signed distance from a solid.
struct Stop {
    float along = 0, distance = 0;
};

struct Trace {
    Stop outside, beyond; ///< The last two stops. The second is in the solid if the way enters it.
    bool mayGraze = false;

    bool enters() const { return beyond.distance < 0; }
};

/// Sphere tracing (Hart 1996), from a stop that is outside the solid. A step may overshoot a
/// surface by `stride`, which is less than the solid's thickness.
template <class Distance>
Trace sphereTrace(Stop from, Stop to, float stride, Distance distanceAt)
{
    Trace trace{from, from};
    do {
        const Stop here = trace.outside = trace.beyond;
        const float along = here.along + here.distance + stride;
        const Stop next = trace.beyond
            = along + std::max(to.distance, 0.0f) >= to.along ? to : Stop{along, distanceAt(along)};
        trace.mayGraze |= here.distance + next.distance < next.along - here.along + 2 * graze;
    } while (!trace.enters() && trace.beyond.along < to.along);
    return trace;
}

} // namespace tw
