#pragma once

#include "core/solvers/flip/particles.h"
#include "core/solvers/flip/solid_grid.h"

namespace tw::flip {

/// Traces each particle's way from its position to `moved` against the solids, each in its own
/// frame, and shortens it to slide along whatever it meets.
void collide(Particles& particles, std::array<Floats, 3>& moved, const SolidGrid& solids,
             float seconds);

/// Moves particles that a solid has swallowed, by appearing or by crushing them, to the nearest
/// open cell. Spacing then spreads them, so the solid displaces water and deletes none.
void evictBuried(Particles& particles, const SolidGrid& solids);

} // namespace tw::flip
