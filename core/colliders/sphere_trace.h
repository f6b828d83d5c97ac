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
    float nearest = 1; ///< The way comes no nearer to the solid than this.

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
        trace.nearest = std::min(trace.nearest,
                                 (here.distance + next.distance - (next.along - here.along)) / 2);
    } while (!trace.enters() && trace.beyond.along < to.along);
    return trace;
}

/// A long stride may cut a solid's edge unseen. That is harmless unless another solid meets it
/// there, so only then need a way be traced again with a stride of `graze`.
class JointWatch {
public:
    static constexpr float reach = 0.3f; ///< A cut is no further than this from the edge.

    void add(const Trace& trace)
    {
        m_mayCut |= trace.nearest < graze;
        m_near += int(trace.nearest < reach);
    }
    bool mayPassJoint() const { return m_mayCut && m_near > 1; }

private:
    bool m_mayCut = false;
    int m_near = 0;
};

} // namespace tw
