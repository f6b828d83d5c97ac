#pragma once

#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// m/s at a place in cells.
inline Vec3 velocityAt(const PlaneField& velocity, const Layout& layout, Vec3 place)
{
    const auto sample = [&](const Floats& field, float x, float y) {
        const float* low = &field[layout.index(int(x), int(y))];
        const float* high = low + layout.stride.y;
        const float s = x - float(int(x));
        return mix(mix(low[0], low[1], s), mix(high[0], high[1], s), y - float(int(y)));
    };
    return {sample(velocity[0], place.x, place.y - 0.5f),
            sample(velocity[1], place.x - 0.5f, place.y), 0};
}

/// Carries the sparkles along. One that is old, or leaves the fluid, starts again somewhere else.
void moveSparkles(State& state, const Boundaries& boundaries, float dt);

} // namespace tw::ink
