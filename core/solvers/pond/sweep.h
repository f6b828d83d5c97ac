#pragma once

#include "core/solvers/pond/falls.h"

namespace tw::pond {

/// What is the same for all tiles in one substep.
struct Sweep {
    const Settings& settings;
    const Columns& columns;
    const Bed& bed;
    float dt, time;
    float gravity;
    /// Metres by which a steady sideways pull makes each column seem higher than the one before,
    /// along x and z. Taken so, a tilted lake is at rest exactly.
    std::array<float, 2> tilt;
    bool forced; ///< Whether the rest of these do anything.
    Kick kick;
    const std::vector<Pull>& pulls;
    float spin; ///< rad/s about y.
    /// As Dispersion has them, or else the bed itself and null.
    const float *seenBed, *dispersion;
    Falls& falls;
};

/// Which sides of a tile water may cross: low x, high x, low z and high z.
using OpenSides = std::array<bool, 4>;

/// Advances one tile of the state's water into `next`, by the MUSCL-Hancock scheme with the
/// fluxes of riemann-inl.h. Tiles may be swept at the same time.
void sweepTile(Water& next, State& state, const Sweep& sweep, int tile, OpenSides open);

} // namespace tw::pond
