#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// What bodies do to a pond.
class Wakes {
public:
    /// Spreads the room that they take up over the columns, as the state's lifts. They also drag
    /// the water beside them along a little, and leave foam.
    void makeWay(Basin basin, const std::vector<Displacement>& pieces, float dt);

private:
    std::vector<int32_t> m_slots; ///< For each column, 1 + its place among the lifts, or 0.
    std::vector<Vec3> m_momentum; ///< For each lift.
    std::vector<State::Lift> m_shares;
};

} // namespace tw::pond
