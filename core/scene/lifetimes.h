#pragma once

#include "core/scene/scene.h"

namespace tw {

/// The keys by which an object waits for a probe.
constexpr std::array<const char*, 3> triggerKeys{"start_when", "stop_when", "play_when"};

/// Seconds. What waits for a probe is put off until then.
constexpr double notYet = 1e6;

/// With plain times in place of waiting: what follows from a firing comes in the frame after it.
/// Objects then take the lifetimes of the groups that they are in.
Scene withLifetimesSettled(Scene scene, const std::vector<Firing>& firings);

} // namespace tw
