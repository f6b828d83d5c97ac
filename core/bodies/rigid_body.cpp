#include "core/bodies/rigid_body.h"

namespace tw {
namespace {

constexpr float speedLimit = 1000, spinLimit = 100; // m/s and rad/s.

Eigen::Matrix3d inertiaOf(const BodyModel& model, const Mat3& rotation)
{
    return toEigen(rotation * model.inertia * rotation.transposed()).cast<double>();
}

} // namespace

Matrix6 RigidBody::massMatrix() const
{
    Matrix6 matrix = Matrix6::Identity() * mass;
    matrix.bottomRightCorner<3, 3>() = inertiaOf(model, state.rotation) * mass;
    return matrix;
}

// By blocks, with the Schur complement of the linear one.
Matrix6 RigidBody::invert(Matrix6 matrix) const
{
    const auto leavePlane = [&](double diagonal) {
        for (int k = 2; k < 5 && isPlanar; ++k) {
            matrix.row(k).setZero();
            matrix.col(k).setZero();
            matrix(k, k) = diagonal;
        }
    };
    leavePlane(mass);
    const Eigen::Matrix3d linear
        = matrix.topLeftCorner<3, 3>().inverse(),
        lever = linear * matrix.topRightCorner<3, 3>(),
        angular
        = (matrix.bottomRightCorner<3, 3>() - matrix.bottomLeftCorner<3, 3>() * lever).inverse(),
        mixed = -lever * angular;
    matrix << linear - mixed * lever.transpose(), mixed, mixed.transpose(), angular;
    leavePlane(0);
    // Not zero, since constraints divide by it.
    return body.role == Body::Role::Kinematic ? matrix * 1e-12 : matrix;
}

Twist RigidBody::withinPlane(const Twist& twist) const
{
    return isPlanar ? Twist{twist.linear * Vec3{1, 1, 0}, twist.angular * Vec3{0, 0, 1}} : twist;
}

void RigidBody::advance(const Twist& correction, float dt, bool tumbles)
{
    velocity = {clamp(velocity.linear, Vec3::all(-speedLimit), Vec3::all(speedLimit)),
                clamp(velocity.angular, Vec3::all(-spinLimit), Vec3::all(spinLimit))};
    for (int axis = 0; axis < 3; ++axis)
        state.position[size_t(axis)] += double((velocity + correction).linear[axis]) * dt;
    const Mat3 before = state.rotation;
    if (!tumbles || isPlanar || velocity.angular == Vec3{}) {
        state.rotation = before.turnedBy((velocity + correction).angular * dt);
        return;
    }

    // The midpoint rule on Euler's equations.
    const Eigen::Vector3d spin = toEigen(velocity.angular).cast<double>(),
                          momentum = inertiaOf(model, before) * spin;
    const auto spinAt = [&](const Mat3& rotation) {
        const Eigen::Vector3d found = inertiaOf(model, rotation).inverse() * momentum;
        // Too long a step must not give it energy.
        return fromEigen(
            (found * std::min(1.0, std::sqrt(spin.dot(momentum) / found.dot(momentum))))
                .cast<float>());
    };
    const Vec3 halfway = spinAt(before.turnedBy(velocity.angular * (dt / 2)));
    state.rotation = before.turnedBy((halfway + correction.angular) * dt);
    velocity.angular = spinAt(state.rotation);
}

} // namespace tw
