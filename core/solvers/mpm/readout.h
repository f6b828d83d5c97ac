#pragma once

#include "core/solvers/mpm/grid.h"
#include "core/solvers/mpm/mpm_state.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

PointLayer packPoints(const State& state, const Plane& plane);
CellLayer packCells(const State& state, const Walls& walls);

/// `grid` has been filled from the particles. Deep in the liquid a cell counts as full however many
/// it has, so swelling shows.
WaterFields measureFields(const State& state, const Grid& grid, const Walls& walls);

/// Fills in the state's sounds and top speed, from what stopped the particles in the last substep.
/// Returns their root mean square speed.
float observe(State& state, const Grid& grid, const Walls& walls, const StepInputs& inputs);

} // namespace tw::mpm
