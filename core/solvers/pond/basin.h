#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/pond/bed.h"

namespace tw::pond {

/// A pond as it is between two substeps, for what adds, takes or pushes its water.
struct Basin {
    State& state;
    const Columns& columns;
    const Bed& bed;
    float gravity;
    StepOutputs& outputs;

    float cellArea() const { return columns.box.cell * columns.box.cell; }
    float depth(int i) const { return state.water.depth[i]; }
    float bedY(int i) const { return columns.box.origin.y + bed[i]; }
    float surfaceY(int i) const { return bedY(i) + depth(i); }
    Vec3 flow(int i) const { return {state.water.flow[0][i], 0, state.water.flow[1][i]}; }

    void setFlow(int i, Vec3 velocity)
    {
        state.water.flow[0][i] = velocity.x;
        state.water.flow[1][i] = velocity.z;
        state.disturb(columns, i, gravity);
    }

    /// Returns the m³ that it has really gained, after rounding.
    double add(int i, float metres, Vec3 velocity)
    {
        const float before = depth(i),
                    after = state.water.depth[i] = std::max(before + metres, 0.0f);
        setFlow(i, after == 0   ? Vec3{}
                   : metres > 0 ? mix(flow(i), velocity, std::min(metres / after, 1.0f))
                                : flow(i));
        if (before > SurfaceLayer::film)
            state.wetAt[i] = float(state.time);
        return (double(after) - before) * cellArea();
    }

    void froth(int i, float amount)
    {
        if (depth(i) == 0)
            return;
        state.water.foam[i] = std::min(state.water.foam[i] + amount, 1.0f);
        state.disturb(columns, i, gravity);
    }
};

} // namespace tw::pond
