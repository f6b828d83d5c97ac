#pragma once

#include "core/geometry/shape.h"

#include <vector>

// All that a solver knows of a scene. Everything is in the tank's frame, in SI units.

namespace tw {

/// Keeps water out. It moves from `start` to `end` over one frame.
struct Solid {
    Region start, end;
    Vec3 surfaceVelocity{}; ///< The surface slides like a belt.

    bool moves() const
    {
        return start.pose != end.pose || start.shape.bounds() != end.shape.bounds();
    }
    /// Part of the way through the frame, from 0 to 1.
    Region at(float fraction) const;
    /// The part of the motion between two such fractions.
    Solid during(float from, float to) const { return {at(from), at(to), surfaceVelocity}; }
    /// Where the material at `point` at the start is at the end.
    Vec3 carry(Vec3 point) const;
    uint64_t digest() const;
};

/// Water that appears all at once.
struct Fill {
    Region region;
    Vec3 velocity;
};

struct Source {
    Region region;
    Vec3 velocity;
    float flow = 0; ///< m³/s
    bool parabolic = false;

    /// The velocity to hold at a point inside. A parabola has `velocity` as its mean.
    Vec3 velocityAt(Vec3 point) const;
};

struct Push {
    Region region;
    Vec3 acceleration;
};

/// Pulls toward a point, with a force that fades to nothing within `softness` of it.
struct Pull {
    Vec3 position;
    float strength = 0; ///< m/s²
    float softness = 0;
};

/// A vector that varies linearly with position.
struct AffineField {
    Vec3 atOrigin{};
    Mat3 gradient = Mat3::zero();

    Vec3 at(Vec3 point) const { return atOrigin + gradient * point; }
    AffineField operator*(float s) const { return {atOrigin * s, gradient * s}; }
    AffineField operator+(const AffineField& other) const
    {
        return {atOrigin + other.atOrigin, gradient + other.gradient};
    }
};

/// What acts on the water during one frame.
struct StepInputs {
    float seconds = 0;
    AffineField acceleration{}; ///< Gravity and the tank's motion, averaged over the frame.
    Vec3 spin{}; ///< The tank's angular velocity in rad/s, for the Coriolis force.
    std::vector<Solid> solids{};
    std::vector<Fill> fills{}; ///< These appear at the frame's end.
    std::vector<Source> sources{};
    std::vector<Region> drains{};
    std::vector<Push> pushes{};
    std::vector<Pull> pulls{};

    uint64_t digest() const;
    /// Without what cannot reach `bounds`.
    StepInputs within(const Bounds& bounds) const;
};

} // namespace tw
