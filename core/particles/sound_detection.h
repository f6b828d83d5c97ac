#pragma once

#include "core/colliders/cut_cells.h"
#include "core/sim/frame.h"

namespace tw {

/// The frame that is listened to.
struct HeardFrame {
    float dt;
    Vec3 down; ///< A unit vector, or zero without gravity.
    float rippleSpeed; ///< m/s. Water much slower than this makes no splash.
    uint64_t seed;
};

/// Finds the slaps, bubbles and drops of the last substep, and the middle of the surface's motion.
/// It looks only at cells near the surface, and keeps a few events of each kind. Its thresholds are
/// tuned by ear.
void detectSounds(Sounds& sounds, const LiquidGrid& grid, const CutCells& cut,
                  const HeardFrame& frame);

} // namespace tw
