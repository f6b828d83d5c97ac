#include "core/bodies/body_state.h"

namespace tw {

static_assert(sizeof(BodyState) == 552 && sizeof(JointState) == 136);

void BodyState::validate(Validator& validator) const
{
    validator.check(position[0], position[1], position[2], velocity, launch, restingLoad,
                    stillSeconds, waterNormal, waterHeight, wetSeconds);
    validator.rotation(rotation);
    for (const Touch& touch : touches)
        validator.check(touch.point, touch.force);
}

void JointState::validate(Validator& validator) const
{
    for (const Pose& frame : frames) {
        validator.check(frame.position);
        validator.rotation(frame.rotation);
    }
    validator.amount(length);
    validator.each(forces.data(), forces.size(), -HUGE_VALF, HUGE_VALF);
}

} // namespace tw
