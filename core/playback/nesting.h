#pragma once

#include "core/sim/primitives.h"

namespace tw {

/// What is poured, drained or set off in a box within a pond is the box's alone, and the rest is
/// the pond's. This takes the other's part out of the inputs of either.
void divideInputs(StepInputs& seen, const std::vector<Domain>& domains, size_t seer);

/// A pond's ground, with all that has been dug out of it, for a box within it.
class NestedGround {
public:
    /// Puts it in the place of the terrain among the box's colliders.
    void layInto(StepInputs& seen, const Domain& pond);

private:
    std::shared_ptr<const Ground> m_ground;
    std::optional<Collider> m_collider;
    uint64_t m_digest = 0;
};

} // namespace tw
