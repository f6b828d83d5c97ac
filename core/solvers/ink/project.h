#pragma once

#include "core/numerics/poisson.h"
#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// Chorin's projection, for a fluid that has no surface.
class Projection {
public:
    explicit Projection(const Plane& plane)
        : m_solver(plane.layout)
    {
    }

    /// Leaves at most 1% of the divergence, gives walls, inflows and openings their velocities, and
    /// sets the state's pressure and top speed. Faster flow than `speedLimit` is slowed down first.
    /// Returns the iterations taken.
    int project(State& state, const Boundaries& boundaries, float dt, float speedLimit);

private:
    void assemble(const Boundaries& boundaries);

    PoissonSolver m_solver;
    uint64_t m_digest = 0; ///< Of the boundaries that it was assembled for.
    std::vector<const Components::Component*> m_stillChambers;
};

/// Gives the state's velocity with what its pressure does in this time.
void pushByPressure(PlaneField& pushed, const State& state, const Boundaries& boundaries, float dt);

/// A sealed chamber has a pressure only up to a constant. This makes its mean zero.
void levelSealedChambers(Floats& pressure, const Boundaries& boundaries);

} // namespace tw::ink
