#pragma once

#include "core/numerics/poisson.h"

namespace tw {

// PoissonSolver's sweeps on a flat grid that is nearly full. A few of its rows fit in the
// first-level cache, so each half of a V-cycle can be a single pass.

/// The weights of the two Jacobi sweeps on any flat grid.
constexpr float flatFirstJacobiWeight = 1.05f, flatSecondJacobiWeight = 0.62f;
constexpr int mostStrips = 64;

void cutIntoStrips(PoissonSolver::Level& level);

/// As PoissonSolver::solve.
int solveInStrips(PoissonSolver& solver, double goal, int mostIterations, double share);

} // namespace tw
