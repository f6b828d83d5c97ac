#pragma once

#include "core/grid/poisson.h"
#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// Makes the flow incompressible.
class Projection {
public:
    explicit Projection(const Plane& plane)
        : m_solver(plane.layout)
    {
    }

    /// Leaves at most 1% of the divergence, gives walls, inflows and openings their velocities, and
    /// sets the state's head and top speed. Faster flow than `speedLimit` is slowed down first.
    /// Returns the iterations taken.
    int project(State& state, const Boundaries& boundaries, float seconds, float speedLimit);

private:
    void assemble(const Boundaries& boundaries);

    PoissonSolver m_solver;
    uint64_t m_digest = 0; ///< Of the boundaries that it was assembled for.
    std::vector<const Boundaries::Room*> m_stillRooms;
};

/// Adds what the state's pressure does in this time, which may be negative.
void pushByPressure(State& state, const Boundaries& boundaries, float seconds);

/// A sealed room has a pressure only up to a constant. This makes its mean zero.
void levelSealedRooms(Floats& head, const Boundaries& boundaries);

} // namespace tw::ink
