#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Raises the water from the bed to the top of each fill.
void pour(Basin basin, const std::vector<Fill>& fills);

/// Lets puddles sink into the ground at this many m/s, for the seconds that have just passed.
void soak(Basin basin, float speed, float dt);

/// The columns that inflows, openings, forces and hands act on during one frame.
class Footprints {
public:
    void find(const Basin& basin, const StepInputs& inputs);
    void act(Basin basin, float dt) const;
    /// m/s at which an inflow raises the water.
    float fastestRise() const;

private:
    struct Touch {
        int index;
        Vec3 vector; ///< A velocity or an acceleration.
        float amount; ///< The y at which an inflow or an opening begins, or a hand's grip.
    };

    struct Inflow {
        size_t source; ///< Its place among the inputs' sources.
        double rise; ///< m/s
        std::vector<Touch> columns;
    };

    static std::vector<Touch> columnsUnder(const Basin& basin, const Source& source);
    static void pourFrom(Basin& basin, const Inflow& inflow, float dt);

    std::vector<Inflow> m_inflows;
    std::vector<Touch> m_drains, m_pushes, m_hands;
};

} // namespace tw::pond
