#pragma once

#include "core/scene/tank_motion.h"

// Edits that take effect at a moment, and leave all before it as it was.

namespace tw {

/// Makes an animatable property arrive at `value` at `time`, after a key that holds what it was.
/// Calls in quick succession, as from a drag, trace a smooth curve.
Scene withRecordedValue(Scene scene, const std::string& name, const std::string& key,
                        const Value& value, double time);

/// Writes moves of the tank, which overlap one another in time, into its tracks. Later keys are
/// carried along, as the tank is.
Scene withRecordedMoves(Scene scene, const std::vector<TankMove>& moves);

/// Brings the tank back to where it stands by itself, as a move that starts at `time` would.
Scene withRecordedLevelling(Scene scene, double time);

} // namespace tw
