#pragma once

#include "core/bodies/rigid_body.h"

namespace tw {

/// Changes the bodies' velocities so that in `dt` none enters the ground, the sides of its
/// domain, a solid or another body. Returns, for each, whether it rests on anything.
std::vector<bool> resolveContacts(std::vector<RigidBody>& bodies, const StepInputs& inputs,
                                  float dt);

} // namespace tw
