#pragma once

#include "core/bodies/body_model.h"
#include "core/sim/validator.h"
#include "core/sim/water_fields.h"

namespace tw {

/// All that a checkpoint needs of a body.
struct BodyState {
    uint64_t key = 0;
    Pose before, now; ///< Of its centre of mass, at the start and the end of the last frame.
    Vec3 velocity, spin;
    /// The surface that shallow water makes way for, in the body's own frame: its normal, and its
    /// height over the centre of mass. It follows the real one slowly, or the body's own waves
    /// would come back to it in step and feed its bobbing for ever.
    Vec3 waterNormal{};
    float waterHeight = 0;
    float wetSeconds = 0; ///< Since it first touched water.
    uint32_t touching = 0; ///< 1 while it touches water.

    void validate(Validator& validator) const;
};

/// A body during one frame.
struct RigidBody {
    BodyState& state;
    const Body& body;
    const BodyModel& model;
    const Domain& domain; ///< The nearest.
    const WaterFields& water; ///< Of that domain, round the body.

    /// Where its shape is when its centre of mass is at `pose`.
    static Region regionAt(const Body& body, const BodyModel& model, const Pose& pose)
    {
        return {body.region.shape, pose * Pose{-model.centre}};
    }
    Region region() const { return regionAt(body, model, state.now); }

    // In a 2D domain it keeps to the plane.
    Vec3 speedFrom(Vec3 impulse) const
    {
        return impulse * Vec3{1, 1, domain.isSlice() ? 0.0f : 1.0f} / model.mass;
    }
    Vec3 spinFrom(Vec3 turning) const
    {
        const Vec3 free = domain.isSlice() ? Vec3{0, 0, 1} : Vec3::all(1);
        return state.now.rotation
               * (model.inverseInertia * state.now.rotation.transposeTimes(turning * free)) * free;
    }

    /// `arm` is from its centre of mass.
    Vec3 velocityAt(Vec3 arm) const { return state.velocity + cross(state.spin, arm); }
    void push(Vec3 arm, Vec3 impulse)
    {
        state.velocity += speedFrom(impulse);
        state.spin += spinFrom(cross(arm, impulse));
    }
};

} // namespace tw
