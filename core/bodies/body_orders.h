#pragma once

#include "core/sim/validator.h"

namespace tw {

/// A force or an impulse on a body, in the tank's frame. It has no padding.
struct Shove {
    uint64_t body = 0; ///< Its identity.
    Vec3 linear{}, angular{}; ///< N and N·m, or N·s and N·m·s.
    Vec3 point{};
    uint16_t hasPoint = 0; ///< Otherwise it acts on the centre of mass.
    uint16_t isImpulse = 0;

    void validate(Validator& validator) const { validator.check(linear, angular, point); }
};

/// Where a body is as a step begins.
struct BodyPlacement {
    uint64_t body = 0;
    Pose pose;
    Twist velocity; ///< Of its origin.

    void validate(Validator& validator) const
    {
        validator.check(pose, velocity);
        validator.rotation(pose.rotation);
    }
};

/// What a host does to bodies in one step.
struct BodyOrders {
    std::vector<uint64_t> launches{}; ///< The identities of those that get their `velocity` again.
    std::vector<Shove> shoves{};
    std::vector<BodyPlacement> placements{};
};

/// All that a body and one other thing did to each other during a frame.
struct BodyContact {
    uint64_t body = 0;
    uint64_t other
        = 0; ///< A body's identity or a collider's, or 0 for the ground and the domain's sides.
    Vec3 point{}, normal{}; ///< Means, by the impulse. The normal is out of the other.
    Vec3 impulse{}; ///< N·s on the body, with friction.
    float load = 0; ///< N·s along the normals.

    void validate(Validator& validator) const { validator.check(point, normal, impulse, load); }
};

/// A body between two frames.
struct BodyReport {
    Pose pose;
    Vec3 centre; ///< Of mass.
    Twist velocity; ///< Of its origin.
    Twist waterImpulse; ///< In the last frame, about its origin.
    float mass;
    bool isWet, isAsleep;
};

} // namespace tw
