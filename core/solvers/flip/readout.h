#pragma once

#include "core/sim/frame.h"
#include "core/solvers/flip/flip_state.h"

namespace tw::flip {

PointLayer packPoints(const State& state, const GridBox& box);

CellLayer packCells(const State& state, const GridBox& box);

/// Brings the state's `solid` up to date, and gives it a `damp` if there are solids.
void noteSolids(State& state, const SolidGrid& solids);

/// Dampens the cells on the floor and beside solids that are wet in `grid`, and lets the others dry
/// for `seconds`.
void dampen(State& state, const MacGrid& grid, const SolidGrid& solids, float seconds);

/// Inside the water a cell counts as full however many particles it has, so swelling shows.
WaterFields measureFields(const State& state, const SolidGrid& solids, const Bounds& area);

} // namespace tw::flip
