#pragma once

#include "core/base/eigen.h"
#include "core/bodies/body_model.h"
#include "core/bodies/body_state.h"

namespace tw {

using Vector6 = Eigen::Matrix<double, 6, 1>;
using Matrix6 = Eigen::Matrix<double, 6, 6>;

inline Vector6 toEigen(const Twist& twist)
{
    return (Vector6() << toEigen(twist.linear).cast<double>(),
            toEigen(twist.angular).cast<double>())
        .finished();
}

inline Twist twistOf(const Vector6& six)
{
    return {fromEigen(six.head<3>().cast<float>()), fromEigen(six.tail<3>().cast<float>())};
}

/// A body during one frame.
struct RigidBody {
    BodyState& state;
    const Body& body;
    const BodyModel& model;
    bool isPlanar; ///< It keeps to the plane of a 2D domain.
    float scale; ///< As in BodySlice.
    float mass; ///< kg, times that.
    BodyModel::Piece solid; ///< What a grid sees of it.
    bool fillsCells; ///< It is large enough to be cut into its domain's grid.

    Twist push{}; ///< N and N·m from the host, about its centre of mass.
    uint64_t ordersDigest = 0; ///< Of all that the host does to it in this frame, or 0.

    // For one step.
    Twist velocity{};
    Matrix6 inverseMass = Matrix6::Zero(); ///< With whatever the water adds.

    /// Where its shape is when its centre of mass is at `pose`.
    Region regionAt(const Pose& pose) const
    {
        return {body.region.shape, pose * Pose{-model.centre}};
    }
    Region region() const { return regionAt(state.pose()); }
    /// As it stands now.
    Collider collider() const
    {
        return {{region(), region()},
                {},
                false,
                body.id,
                false,
                RigidMotion{state.pose().position, state.velocity}};
    }
    /// m/s. The scale of its speeds: about that of a fall by its radius.
    float fallSpeed() const { return std::sqrt(standardGravity * model.radius); }
    /// m/s that no point of it exceeds.
    float speedOf(const Twist& twist) const
    {
        return length(twist.linear) + length(twist.angular) * model.radius;
    }

    /// With the inertia tensor in the tank's axes.
    Matrix6 massMatrix() const;
    /// The inverse of that or the like, with no motion out of its plane, and next to none if it is
    /// kinematic.
    Matrix6 invert(Matrix6 matrix) const;
    Twist withinPlane(const Twist& twist) const;

    /// Moves it by `velocity` and `correction` for dt, and keeps the first. If it `tumbles`, its
    /// spin follows from its angular momentum.
    void advance(const Twist& correction, float dt, bool tumbles);
};

} // namespace tw
