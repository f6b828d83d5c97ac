#include "core/bodies/body_state.h"

namespace tw {
namespace {

void checkRotation(Validator& validator, const Mat3& rotation)
{
    for (const Vec3 axis : {rotation.x, rotation.y, rotation.z})
        validator.require(length(rotation * rotation.transposeTimes(axis) - axis) < 0.01f
                          && std::abs(length(axis) - 1) < 0.01f);
}

} // namespace

static_assert(sizeof(BodyState) == 552 && sizeof(JointState) == 136);

void BodyState::validate(Validator& validator) const
{
    validator.check(position[0], position[1], position[2], velocity, launch, restingLoad,
                    stillSeconds, waterNormal, waterHeight, wetSeconds);
    checkRotation(validator, rotation);
    for (const Touch& touch : touches)
        validator.check(touch.point, touch.force);
}

void JointState::validate(Validator& validator) const
{
    for (const Pose& frame : frames) {
        validator.check(frame.position);
        checkRotation(validator, frame.rotation);
    }
    validator.amount(length);
    validator.each(forces.data(), forces.size(), -HUGE_VALF, HUGE_VALF);
}

} // namespace tw
