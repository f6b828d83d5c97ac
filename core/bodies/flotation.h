#pragma once

#include "core/bodies/rigid_body.h"

namespace tw {

/// The water round a body, as a plane through the surface on a ring about it. Under the body
/// itself the surface is its own doing, and says nothing of how high it should float.
class Flotation {
public:
    explicit Flotation(const RigidBody& rigid);

    /// Gives it buoyancy and drag for this time, where things fall with `gravity`.
    void act(RigidBody& rigid, Vec3 gravity, float dt) const;

    /// Notes whether it is in the water at the end of a frame, and tells the water: by the space
    /// that it takes up, and with a splash if it has just arrived at `arrival` m/s.
    void finish(RigidBody& rigid, StepInputs& inputs, float arrival) const;

private:
    /// The surface in the body's own frame.
    struct Waterline {
        Vec3 normal;
        float height;
    };

    Waterline waterlineOf(const RigidBody& rigid) const;
    /// Calls visit(arm, m³ under water, m² in the surface) for the pieces that have any.
    template <class Visit>
    void forWetPieces(const RigidBody& rigid, const Waterline& waterline, Visit visit) const;

    float m_share = 0; ///< Of the ring that should be wet and is. Beside a bank it is less than 1.
    float m_depth = 0;
    Vec3 m_point, m_slope, m_current;
};

} // namespace tw
