#pragma once

#include "core/solvers/flip/flecks.h"

namespace tw::flip {

/// How hard the water of a cell at the surface is being churned, in each way from 0 to 1. These are
/// the potentials of Ihmsen and others (2012), taken from the grid.
struct Churn {
    Int3 cell;
    float trappedAir, crest, impact;
    float speed; ///< m/s of the strongest.
    Vec3 outward;

    float vigour() const { return trappedAir + crest + impact; }
};

/// Those cells of some blocks that are churned at all, in order.
std::vector<Churn> findChurn(std::span<const Block> blocks, const Surf& surf);

} // namespace tw::flip
