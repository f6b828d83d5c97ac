#pragma once

#include "core/geometry/shape.h"

#include <optional>

namespace tw {

/// A region that goes from `start` to `end` in some span of time.
struct MovingRegion {
    Region start, end;

    bool moves() const
    {
        return start.pose != end.pose || start.shape.bounds() != end.shape.bounds()
               || (end.shape.deformation() && start.shape.digest() != end.shape.digest());
    }
    /// Part of the way, from 0 to 1.
    Region at(float fraction) const;
    /// Where the material at `point` at the start is at the end.
    Vec3 carry(Vec3 point) const;
    /// m/s of that material, if the way takes dt.
    Vec3 velocityAt(Vec3 point, float dt) const
    {
        return moves() ? (carry(point) - point) / dt : Vec3{};
    }
    /// Metres that its fastest part within `area` moves.
    float travelWithin(const Bounds& area) const;
    Bounds swept() const { return start.bounds().joined(end.bounds()); }
    uint64_t digest() const { return Hasher().add(start.digest(), end.digest()).value(); }
};

/// A velocity and a spin, or an impulse and its moment.
struct Twist {
    Vec3 linear{}, angular{};

    bool operator==(const Twist&) const = default;
    Twist operator+(const Twist& other) const
    {
        return {linear + other.linear, angular + other.angular};
    }
    Twist operator-(const Twist& other) const
    {
        return {linear - other.linear, angular - other.angular};
    }
    Twist operator*(float s) const { return {linear * s, angular * s}; }
    Twist& operator+=(const Twist& other) { return *this = *this + other; }
    /// The velocity at the end of an arm.
    Vec3 at(Vec3 arm) const { return linear + cross(angular, arm); }
    /// Of a push at the end of an arm.
    static Twist ofPush(Vec3 arm, Vec3 push) { return {push, cross(arm, push)}; }
};

inline float dot(const Twist& a, const Twist& b)
{
    return dot(a.linear, b.linear) + dot(a.angular, b.angular);
}

/// How a rigid body moves.
struct RigidMotion {
    Vec3 centre; ///< Of mass.
    Twist velocity;
};

/// A solid as the solvers see it: a signed distance field (SDF) and a velocity, for one frame.
struct Collider : MovingRegion {
    Vec3 surfaceVelocity{}; ///< The surface slides like a belt.
    bool raisesBed = true; ///< In a pond. Bodies do not, and the ground has done so already.
    uint64_t id = 0; ///< The identity of its object.
    bool isGauged = false; ///< Solvers report the impulse on it.
    std::optional<RigidMotion> motion{}; ///< A body's, which its two poses tell only roughly.
    uint64_t carrier = 0; ///< The identity of the body that it rides on, and so does not touch.

    bool moves() const { return MovingRegion::moves() || (motion && motion->velocity != Twist{}); }
    /// m/s, if its way takes dt.
    Vec3 velocityAt(Vec3 point, float dt) const
    {
        return motion ? motion->velocity.at(point - motion->centre)
                      : MovingRegion::velocityAt(point, dt);
    }
    /// The part of its motion between two fractions of the frame.
    Collider during(float from, float to) const
    {
        return {{at(from), at(to)}, surfaceVelocity, raisesBed, id, isGauged, motion, carrier};
    }
    /// m/s of the belt, along a surface that faces this way.
    Vec3 slidingAlong(Vec3 normal) const
    {
        return surfaceVelocity - normal * dot(surfaceVelocity, normal);
    }
    /// Of all that the water depends on, if its way takes dt.
    uint64_t digest(float dt = 0) const
    {
        return Hasher()
            .add(MovingRegion::digest(), surfaceVelocity, motion.value_or(RigidMotion{}),
                 moves() && !motion ? dt : 0.0f)
            .value();
    }
};

/// What the water has given to a collider.
struct Impulse {
    uint64_t collider = 0;
    Vec3 linear{}; ///< N·s
    Vec3 angular{}; ///< N·m·s, about the collider's position.
};

} // namespace tw
