#pragma once

#include "core/numerics/poisson.h"
#include "core/solvers/ink/boundaries.h"

namespace tw::ink {

/// Spreads a field, implicitly where a step needs that to be stable. Nothing passes a wall.
class Diffusion {
public:
    /// For the velocity along `axis`, or with `ofCells` for values at the cells' centres.
    Diffusion(const Plane& plane, int axis)
        : m_solver(plane.layout, false)
        , m_axis(axis)
    {
    }
    static constexpr int ofCells = 2;

    /// Adds to `field` the change that it would make of `from`, which is another. `amount` is the
    /// diffusivity times the time, in square cells.
    void spread(Floats& field, const Floats& from, const Boundaries& boundaries, float amount);

private:
    void assemble(const Boundaries& boundaries, float amount);

    PoissonSolver m_solver;
    int m_axis;
    uint64_t m_digest = 0; ///< Of what it was assembled for.
};

} // namespace tw::ink
