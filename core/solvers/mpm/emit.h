#pragma once

#include "core/solvers/mpm/mpm_state.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

/// Fills the regions with particles, less the solids and the liquid already there.
void pour(State& state, const std::vector<Fill>& fills, const Walls& walls);

/// Adds each source's flow, evenly over its slice, until the domain is full.
void emit(State& state, const std::vector<Source>& sources, const Walls& walls, SliceCache& slices,
          float seconds);

/// Removes the particles that are in a drain, or have just passed through one by `moves`.
void drain(State& state, Particles& spare, const PlaneField& moves,
           const std::vector<Region>& drains, SliceCache& slices);

} // namespace tw::mpm
