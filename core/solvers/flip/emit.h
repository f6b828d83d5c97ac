#pragma once

#include "core/solvers/flip/flip_state.h"

namespace tw::flip {

/// Fills the regions with particles, less the solids and the water already there.
void pour(State& state, const std::vector<Fill>& fills, const SolidGrid& solids);

/// Adds each source's flow, evenly over its shape, until the tank is full.
void emit(State& state, const std::vector<Source>& sources, const SolidGrid& solids, float seconds);

/// Removes the particles that end in a drain or pass through one on their way to `moved`.
void drain(State& state, std::array<Floats, 3>& moved, const std::vector<Region>& drains,
           const GridBox& box);

} // namespace tw::flip
