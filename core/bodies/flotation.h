#pragma once

#include "core/bodies/rigid_body.h"
#include "core/sim/free_bodies.h"

namespace tw {

/// The share of a body's volume that keeps water out. It falls as a hollow one floods.
float sealedShare(const RigidBody& rigid);

/// What water does to a body that is not part of a pressure solve: buoyancy, added mass and drag on
/// each of its pieces from the water there, by the equation of Morison and others (1950).
class Flotation {
public:
    Flotation(const RigidBody& rigid, const Domain& domain, FreeBodies::Medium medium,
              const Kick& kick, float dt);

    bool isWet() const { return !m_pieces.empty(); }
    bool isSubmerged() const { return isWet() && m_stiffness == 0; }
    /// What it would get if its velocity stayed as it was.
    Twist impulse;
    /// By how much that falls as its velocity changes. Taking this implicitly keeps it stable.
    Matrix6 resistance = Matrix6::Zero();

    /// Tells the water of the step, in which its velocity was `before` and is now the state's: by
    /// the space that it takes up and the drag that it gives back, and with a splash on arrival.
    void finish(RigidBody& rigid, const Domain& domain, const Twist& before, bool isFirst,
                std::vector<Displacement>& displacements, std::vector<Blast>& splashes) const;

private:
    struct Piece {
        Vec3 arm; ///< To the middle of its wet part.
        Vec3 slip; ///< The water's velocity less its own.
        Vec3 push; ///< N·s, without buoyancy.
        float resistance; ///< kg
        float stiffness; ///< N/m, if it is in the surface.
    };

    /// With the damping of the waves that it makes. `inertia` is in kg, with the added mass.
    void sumPieces(const RigidBody& rigid, float inertia, bool isRound);

    std::vector<Piece> m_pieces;
    Vec3 m_up;
    float m_height = 0; ///< Of the surface over the centre of mass.
    float m_stiffness = 0, m_column = 0, m_dt;
};

} // namespace tw
