#pragma once

#include "core/scene/tank_motion.h"
#include "core/sim/primitives.h"

namespace tw {

// For what a host asks for, and for what a state holds of that. They throw InputError.
void checkMove(const TankMove& move);
void checkStir(const Stir& stir);
void checkBlast(const Blast& blast, float craterDepth = 0);

} // namespace tw
