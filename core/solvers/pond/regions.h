#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Raises the water from the bed to the top of each fill.
void pour(Basin basin, const std::vector<Fill>& fills);

/// Lets puddles sink into the ground.
void soak(Basin basin, float metres);

/// The columns that inflows, openings, forces and hands act on during one frame.
class Footprints {
public:
    void find(const Basin& basin, const StepInputs& inputs);
    void act(Basin basin, float seconds) const;

private:
    struct Touch {
        int index;
        Vec3 vector; ///< A velocity or an acceleration.
        float amount; ///< m/s of rise for a source, the y that an opening drains to, or a hand's
                      ///< grip.
    };

    std::vector<Touch> m_sources, m_drains, m_pushes, m_hands;
};

} // namespace tw::pond
