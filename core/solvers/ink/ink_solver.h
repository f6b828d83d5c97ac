#pragma once

#include "core/scene/solver_type.h"

namespace tw {

const SolverType& inkSolver();

} // namespace tw
