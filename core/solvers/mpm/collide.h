#pragma once

#include "core/colliders/cut_cells_2d.h"
#include "core/solvers/mpm/particles.h"

namespace tw::mpm {

/// Turns the particles' `moved` from cells to go into where they get to, sliding along whatever
/// they meet. It nudges them off walls, so that they do not stick.
void moveAmongWalls(Particles& particles, const CutCells2D& walls, float dt);

} // namespace tw::mpm
