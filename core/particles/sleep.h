#pragma once

#include "core/sim/state_list.h"

namespace tw {

/// Water that has been calm for a second under the same inputs is not stepped until they change.
struct Sleep {
    static constexpr float calmBody
        = 0.01f; ///< Of a ripple's speed. Tuned as the shares below are.

    uint64_t inputsDigest = 0; ///< Of the last step.
    double calmSeconds = 0;

    bool asleep() const { return calmSeconds >= 1; }

    /// Call before each step, which is not needed if the water is then still asleep.
    void meet(const StepInputs& inputs)
    {
        const uint64_t digest = inputs.digest();
        calmSeconds = digest == inputsDigest ? calmSeconds : 0;
        inputsDigest = digest;
    }

    /// Call after it.
    void pass(float dt, bool calm) { calmSeconds = calm ? calmSeconds + dt : 0; }

    void list(StateList& state)
    {
        state.value("sleep.inputs", inputsDigest).unhashed();
        state.value("sleep.calm", calmSeconds);
    }

    /// Judges the speeds of particles against that of a ripple, or of creeping where the liquid is
    /// too thick to ripple. A few may churn for ever in a crack; a falling drop is faster.
    static bool isCalm(const StepInputs& inputs, const GridBox& box, float viscosity,
                       float meanSpeed, float topSpeed)
    {
        const bool driven = !inputs.sources.empty()
                            || std::any_of(inputs.colliders.begin(), inputs.colliders.end(),
                                           [](const Collider& collider) {
                                               return collider.surfaceVelocity != Vec3{};
                                           });
        const float ripple = inputs.rippleSpeed(box);
        const float typical = ripple > 0 ? ripple / (1 + viscosity / (ripple * box.cell)) : 0;
        // Both shares are tuned so that nothing is seen to stop.
        return !driven && meanSpeed <= 0.003f * typical && topSpeed <= 0.25f * typical;
    }
};

} // namespace tw
