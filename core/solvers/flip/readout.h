#pragma once

#include "core/sim/frame.h"
#include "core/solvers/flip/flip_state.h"

namespace tw::flip {

PointLayer packPoints(const State& state, const GridBox& box);

/// Inside the water a cell counts as full however many particles it has, so swelling shows.
WaterFields measureFields(const State& state, const SolidGrid& solids);

} // namespace tw::flip
