#pragma once

#include "core/sim/frame.h"
#include "core/solvers/flip/mac_grid.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// The moment that is listened to.
struct Moment {
    float seconds; ///< That the frame lasted.
    Vec3 down; ///< A unit vector, or zero without gravity.
    float rippleSpeed; ///< m/s. Water much slower than this makes no splash.
    uint64_t seed;
};

/// Finds the slaps, bubbles and drops of the last substep, and the middle of the surface's motion.
/// It looks only at cells near the surface, and keeps a few events of each kind.
void listen(Sounds& sounds, const MacGrid& grid, const SolidGrid& solids, const Moment& moment);

} // namespace tw::flip
