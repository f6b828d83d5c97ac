#pragma once

#include "core/base/function_ref.h"

namespace tw {

/// The passes of one iteration on A x = b, with the residual r and the search direction p. They are
/// the caller's, so that each can be fused into a single sweep over memory.
struct PcgPasses {
    /// z = M⁻¹ r. Returns r·z.
    FunctionRef<double()> precondition;
    /// p = z + β p, where β is 0 in the first iteration. Returns p·Ap.
    FunctionRef<double(float beta)> multiply;
    /// x += α p, and r -= α Ap. Returns the size of r, in the same measure as the goal.
    FunctionRef<double(float alpha)> descend;
};

/// The preconditioned conjugate gradient method (PCG) of Hestenes and Stiefel (1952). Takes at
/// least one iteration, and returns how many.
int pcg(const PcgPasses& passes, double goal, int mostIterations);

} // namespace tw
