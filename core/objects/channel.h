#pragma once

#include <vector>

namespace tw {

/// Steady flow along an open channel (Chow 1959), whose bed rises with the fourth power of the
/// distance from its middle.
struct Channel {
    float width, depth; ///< Metres, when it is full.
    float flow; ///< m³/s
    float friction; ///< Manning's coefficient.
    float gravity;

    /// Metres above the middle of the bed. Beyond its width the banks are straight.
    float bedAt(float aside) const;
    /// m/s, on average, with this many metres of water in the middle.
    float speedAt(float water) const { return flow / areaAt(water); }
    /// The slope on which friction balances gravity.
    float frictionSlope(float water) const;
    float normalDepth(float slope) const;
    /// The water over each station of a bed, by the standard step method: slow from the outlet
    /// upward, fast from each control downward, and with a jump where their momenta are equal.
    std::vector<float> profile(const std::vector<float>& bed, float step, float atOutlet) const;

private:
    float breadthAt(float water) const;
    float areaAt(float water) const { return 0.8f * breadthAt(water) * water; }
    float headAt(float water) const
    {
        return water + speedAt(water) * speedAt(water) / (2 * gravity);
    }
};

} // namespace tw
