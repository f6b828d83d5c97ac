#include "core/bodies/joints.h"

namespace tw {
namespace {

constexpr float mending = 0.8f; // The share of an error of position that one step takes back.

// A joint's two frames in the tank's axes, and how they move.
struct Ends {
    Ends(const JointState& joint, const BodyState& body, const BodyState* other)
        : a(Pose{{}, body.rotation} * joint.frames[0])
        , b(other ? Pose{{}, other->rotation} * joint.frames[1]
                  : Pose{{}, joint.frames[1].rotation})
        , apart(a.position - b.position
                - (other ? body.armTo(other->position) : body.armTo(joint.frames[1].position)))
        , movingA(body.velocity)
        , movingB(other ? other->velocity : Twist{})
    {
    }

    Pose a, b; // From each centre of mass.
    Vec3 apart; // From b's end to a's.
    Twist movingA, movingB;
};

} // namespace

JointState tie(const Joint& joint, const BodyState& body, Vec3 centre, const BodyState* other)
{
    const Vec3 axis = joint.axis == Vec3{} ? Vec3{0, 0, 1} : normalized(joint.axis);
    const Mat3 frame{tangentsOf(axis)[0], tangentsOf(axis)[1], axis};
    const auto seenBy = [&](const BodyState& state) {
        return Pose{{}, state.rotation.transposed()} * Pose{state.armTo(joint.position), frame};
    };
    JointState state{.frames
                     = {seenBy(body), other ? seenBy(*other) : Pose{joint.position, frame}}};
    if (joint.kind == Joint::Kind::Rope)
        state.frames[0].position = joint.attachment - centre;
    state.length = length(Ends(state, body, other).apart);
    return state;
}

void addConstraints(std::vector<Constraint>& constraints, const Link& link,
                    const std::vector<RigidBody>& bodies, float dt)
{
    const Joint& joint = link.joint;
    const Ends ends(link.state, bodies[size_t(link.a)].state,
                    link.b < 0 ? nullptr : &bodies[size_t(link.b)].state);
    const size_t first = constraints.size();
    const auto add = [&](const Twist& onA, const Twist& onB, float error) -> Constraint& {
        const float impulse = link.state.forces[constraints.size() - first] * dt;
        return constraints.emplace_back(Constraint{.a = link.a,
                                                   .b = link.b,
                                                   .onA = onA,
                                                   .onB = onB * -1,
                                                   .correction = -mending * error / dt,
                                                   .impulse = impulse});
    };
    // The ends go round curves. Aiming for where those lead, and not along their tangents, keeps a
    // pendulum's energy (as in SHAKE: Ryckaert, Ciccotti and Berendsen 1977).
    const auto inward = [](const Twist& moving, Vec3 arm) {
        return cross(moving.angular, cross(moving.angular, arm));
    };
    const Vec3 curving
        = inward(ends.movingA, ends.a.position) - inward(ends.movingB, ends.b.position);
    const auto along = [&](Vec3 direction, Vec3 armB, float error) -> Constraint& {
        Constraint& row
            = add(Twist::ofPush(ends.a.position, direction), Twist::ofPush(armB, direction), error);
        row.target = -0.5f * dt * dot(curving, direction);
        return row;
    };
    const Mat3 &own = ends.a.rotation, &fixed = ends.b.rotation;
    const auto about = [&](Vec3 axis, float error) -> Constraint& {
        return add({{}, axis}, {{}, axis}, error);
    };

    if (joint.kind == Joint::Kind::Rope) {
        const float span = std::max(length(ends.apart), 1e-9f),
                    slack = (joint.length > 0 ? joint.length : link.state.length) - span;
        const Vec3 direction
            = ends.apart / span,
            swing
            = cross(ends.movingA.at(ends.a.position) - ends.movingB.at(ends.b.position), direction);
        // One that is suddenly much too short draws in at about the speed of a fall.
        Constraint& row = along(direction, ends.b.position,
                                std::min(-slack, dt * std::sqrt(standardGravity * span)));
        row.target += std::max(slack, 0.0f) / dt - 0.5f * dt * dot(swing, swing) / span;
        row.high = 0;
        row.holds = row.impulse < 0;
        return;
    }

    const bool turns = joint.kind == Joint::Kind::Hinge;
    const Vec3 armB = turns ? ends.b.position : ends.b.position + ends.apart;
    const Vec3 twist
        = turns ? cross(fixed.z, own.z)
                : (cross(fixed.x, own.x) + cross(fixed.y, own.y) + cross(fixed.z, own.z)) / 2;
    for (const Vec3 across : {fixed.x, fixed.y}) {
        along(across, armB, dot(ends.apart, across));
        about(across, dot(twist, across));
    }
    turns ? along(fixed.z, armB, dot(ends.apart, fixed.z)) : about(fixed.z, dot(twist, fixed.z));
    if (joint.motorSpeed == 0)
        return;
    Constraint& motor = turns ? about(fixed.z, 0) : along(fixed.z, armB, 0);
    motor.target = joint.motorSpeed;
    motor.high = joint.motorLimit > 0 ? joint.motorLimit * dt : HUGE_VALF;
    motor.low = -motor.high;
    motor.holds = std::abs(motor.impulse) < 0.99f * motor.high;
}

} // namespace tw
