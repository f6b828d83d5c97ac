#pragma once

#include "core/geometry/shape.h"

namespace tw {

/// A region that goes from `start` to `end` in some span of time.
struct MovingRegion {
    Region start, end;

    bool moves() const
    {
        return start.pose != end.pose || start.shape.bounds() != end.shape.bounds();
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

/// A solid as the solvers see it: a signed distance field (SDF) and a velocity, for one frame.
struct Collider : MovingRegion {
    Vec3 surfaceVelocity{}; ///< The surface slides like a belt.
    bool raisesBed = true; ///< In a pond. Bodies do not, and the ground has done so already.
    uint64_t id = 0; ///< The identity of its object.
    bool isGauged = false; ///< Solvers report the impulse on it.

    /// The part of its motion between two fractions of the frame.
    Collider during(float from, float to) const
    {
        return {{at(from), at(to)}, surfaceVelocity, raisesBed, id, isGauged};
    }
    /// m/s of the belt, along a surface that faces this way.
    Vec3 slidingAlong(Vec3 normal) const
    {
        return surfaceVelocity - normal * dot(surfaceVelocity, normal);
    }
    /// Of all that the water depends on, if its way takes dt.
    uint64_t digest(float dt = 0) const
    {
        return Hasher().add(MovingRegion::digest(), surfaceVelocity, moves() ? dt : 0.0f).value();
    }
};

/// What the water has given to a collider.
struct Impulse {
    uint64_t collider = 0;
    Vec3 linear{}; ///< N·s
    Vec3 angular{}; ///< N·m·s, about the collider's position.
};

} // namespace tw
