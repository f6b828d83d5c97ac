#pragma once

#include "core/bodies/contacts.h"
#include "core/bodies/joints.h"

namespace tw {

/// A contact between a body and another, or a solid.
struct Collision {
    Contact contact;
    int a, b; ///< `b` is -1 for a solid, a side of the domain or a sleeping body.
    Vec3 solidVelocity;
    bool grips = true;
    uint64_t other = 0; ///< As in BodyContact.
};

/// All that the bodies of a domain can run into during one step.
struct Arena {
    const Domain& domain;
    const Ground* ground;
    const std::vector<Collider>& solids; ///< Over the whole frame.
    float frameDt;
    float from; ///< The fraction of the frame at which the step begins.
    float dt;
};

/// Metres within which a body is tested, since it could get there in the step.
float reachOf(const RigidBody& rigid, float dt);

/// For the bodies that are awake. `pairs` overlap, and count the solids after the bodies.
std::vector<Collision> findCollisions(const std::vector<RigidBody>& bodies,
                                      const std::vector<std::pair<int, int>>& pairs,
                                      const Arena& world);

/// Adds a speculative contact, which may close its gap and no more, and its two rows of friction.
void addConstraints(std::vector<Constraint>& constraints, const Collision& collision,
                    const std::vector<RigidBody>& bodies, float dt);

} // namespace tw
