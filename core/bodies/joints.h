#pragma once

#include "core/bodies/constraints.h"

namespace tw {

/// A joint during one frame.
struct Link {
    JointState& state;
    const Joint& joint;
    int a, b; ///< Places among the bodies. `b` is -1 for the tank.
};

/// Ties a joint to its bodies as they stand. `centre` is the first one's centre of mass in its own
/// frame, and the second is null for the tank.
JointState tie(const Joint& joint, const BodyState& body, Vec3 centre, const BodyState* other);

/// Adds its constraints for one step, with their last impulses.
void addConstraints(std::vector<Constraint>& constraints, const Link& link,
                    const std::vector<RigidBody>& bodies, float dt);

} // namespace tw
