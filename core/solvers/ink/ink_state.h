#pragma once

#include "core/colliders/plane.h"
#include "core/sim/validator.h"

namespace tw::ink {

struct Settings {
    GridBox box;
    float viscosity = 0, diffusion = 0; ///< m²/s
    float fade = 0, vorticity = 0; ///< 1/s
    bool noSlip = false;
};

/// A speck that the flow carries. It shows the flow and does nothing to it.
struct Sparkle {
    float x = 0, y = 0; ///< Cells.
    float secondsLeft = 0;
    uint32_t id = 0;

    void validate(Validator& validator) const { validator.check(x, y, secondsLeft); }
};

/// All that a checkpoint needs.
struct State {
    explicit State(const Plane& plane)
        : velocity(plane.faces())
        , dye{plane.field(), plane.field(), plane.field()}
        , pressure(plane.field())
    {
    }

    PlaneField velocity; ///< m/s
    std::array<Floats, 3> dye;
    Floats pressure; ///< Pressure / (density * cell size).
    std::vector<Sparkle> sparkles;
    uint32_t steps = 0;
    float topSpeed = 0;
};

} // namespace tw::ink
