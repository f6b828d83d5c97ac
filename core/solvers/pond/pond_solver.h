#pragma once

#include "core/scene/solver_type.h"

namespace tw {

const SolverType& pondSolver();

} // namespace tw
