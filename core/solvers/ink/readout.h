#pragma once

#include "core/sim/frame.h"
#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

PointLayer packSparkles(const State& state, const Plane& plane);
CellLayer packCells(const State& state, const Boundaries& boundaries);
WaterFields measureFields(const State& state, const Boundaries& boundaries);

} // namespace tw::ink
