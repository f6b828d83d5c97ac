#pragma once

#include "core/colliders/columns.h"
#include "core/sim/primitives.h"
#include "core/solvers/pond/pond_state.h"

#include <optional>

namespace tw::pond {

/// What the water stands on: the ground, each solid whose underside is within a cell of it, and
/// the space that bodies take up. Heights are from the domain's floor.
class Bed {
public:
    explicit Bed(const Columns& columns);

    void update(const StepInputs& inputs);
    void lift(const std::vector<State::Lift>& lifts);

    /// Adds what the water's weight and hydrostatic pressure give to each gauged collider in dt.
    void addImpulses(std::vector<Impulse>& impulses, const StepInputs& inputs, const Floats& depth,
                     float gravity) const;

    uint64_t digest() const { return m_digest; }
    const Ground& ground() const { return m_ground; }
    const Floats& heights() const { return m_lifted; }
    float operator[](int index) const { return m_lifted[index]; }

private:
    void addSolid(const Collider& collider);

    Columns m_columns;
    Ground m_ground;
    Floats m_fixed, m_lifted;
    std::map<uint64_t, std::vector<std::pair<int, float>>>
        m_raised; ///< By gauged collider: columns, and their beds before it.
    std::vector<State::Lift> m_lifts;
    uint64_t m_digest = 0;
};

} // namespace tw::pond
