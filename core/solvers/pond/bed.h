#pragma once

#include "core/sim/primitives.h"
#include "core/solvers/pond/pond_state.h"

#include <optional>

namespace tw::pond {

/// What the water stands on: the ground, each solid whose underside is within a cell of it, and
/// the room that bodies take up. Heights are from the domain's floor.
class Bed {
public:
    explicit Bed(const Columns& columns);

    void update(const StepInputs& inputs);
    void lift(const std::vector<State::Lift>& lifts);

    uint64_t digest() const { return m_digest; }
    const Ground& ground() const { return m_ground; }
    const Floats& heights() const { return m_lifted; }
    float operator[](int index) const { return m_lifted[index]; }

private:
    void addSolid(const Region& region);

    Columns m_columns;
    Ground m_ground;
    Floats m_fixed, m_lifted;
    std::vector<State::Lift> m_lifts;
    uint64_t m_digest = 0;
};

/// Metres by which a region must be widened so that it cannot slip between columns.
float swellOf(const Region& region, float cell);

/// The y at which the way up from `from` first enters the region, if it does so below `until`.
std::optional<float> entryAbove(const Region& region, float swell, Vec3 from, float until);

/// The y of the top of the region over a place, if it is there at all.
std::optional<float> topOver(const Region& region, Vec3 place);

} // namespace tw::pond
