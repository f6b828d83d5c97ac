#pragma once

#include "core/bodies/constraints.h"
#include "core/sim/free_bodies.h"

namespace tw {

/// Finds how some bodies move together while those of their constraints that `hold` are met, by
/// projecting each out of their inverse masses. The others push with their last impulses, as do all
/// that lead to a body which is not among them. `velocities`, one for each member, become
/// the constrained ones.
///
/// So a pressure solve sees a rock on the floor as fixed, and a wheel as free only to turn.
std::vector<float> constrainedMobility(const std::vector<RigidBody>& bodies,
                                       const std::vector<int>& members,
                                       const std::vector<const Constraint*>& constraints,
                                       std::vector<Twist>& velocities);

} // namespace tw
