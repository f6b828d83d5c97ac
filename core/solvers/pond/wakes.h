#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// From the wet columns about a point. Banks and walls are left out, so that a body floats beside
/// them as it does in the open.
LocalWater waterAt(const Basin& basin, Vec3 point);

/// Spreads the water that the lifts have just raised over all the water that is joined to it, so
/// that a body which floats from the first makes no wave.
void levelOut(Basin basin);

/// What bodies do to a pond.
class Wakes {
public:
    /// Spreads the room that they take up over the columns, as the state's lifts. They also give
    /// the water the momentum that it took from them, and leave foam.
    void makeWay(Basin basin, const std::vector<Displacement>& pieces, float dt);

private:
    std::vector<int32_t> m_slots; ///< For each column, 1 + its place among the lifts, or 0.
    std::vector<Vec3> m_velocities, m_pushes; ///< For each lift.
    std::vector<State::Lift> m_shares;
};

} // namespace tw::pond
