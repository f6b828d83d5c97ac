#pragma once

#include "core/bodies/rigid_body.h"

#include <span>

namespace tw {

/// One scalar condition on the velocities of two bodies: onA · A + onB · B = target, as far as an
/// impulse from `low` to `high` can bring that about.
struct Constraint {
    int a, b; ///< `b` is -1 for what cannot be moved.
    Twist onA, onB;
    float target = 0;
    float correction = 0; ///< The target of the pass that mends positions alone.
    float low = -HUGE_VALF, high = HUGE_VALF;
    float impulse = 0; ///< The first guess, and then the answer.
    /// Above 0 it is a contact, and the next two are its friction, within Coulomb's cone.
    float friction = 0;
    bool holds = true; ///< It is expected to be met exactly in this step.

    // `prepare` fills these.
    Twist movesA{}, movesB{};
    float effectiveMass = 0;

    float speedIn(const std::vector<Twist>& velocities) const
    {
        return dot(onA, velocities[size_t(a)]) + (b < 0 ? 0 : dot(onB, velocities[size_t(b)]));
    }
    /// From the bodies' inverse masses.
    void prepare(const std::vector<RigidBody>& bodies);
    void apply(std::vector<Twist>& velocities, float amount) const
    {
        velocities[size_t(a)] += movesA * amount;
        if (b >= 0)
            velocities[size_t(b)] += movesB * amount;
    }
};

/// Improves the impulses, which have been applied already, until no speed changes by more than
/// `tolerance`. It is projected Gauss-Seidel, sped up by nonsmooth nonlinear conjugate gradients
/// (Silcowitz-Hansen, Niebe and Erleben 2010), so that a light body can bear a heavy one.
void solve(std::span<Constraint> constraints, std::vector<Twist>& velocities, float tolerance);

/// Two unit vectors that are square to a third and to each other.
std::array<Vec3, 2> tangentsOf(Vec3 normal);

} // namespace tw
