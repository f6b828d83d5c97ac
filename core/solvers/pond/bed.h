#pragma once

#include "core/colliders/columns.h"
#include "core/sim/primitives.h"
#include "core/solvers/pond/pond_state.h"

#include <map>

namespace tw::pond {

/// What the water stands on: the ground, each solid that reaches down to it, and the space that
/// bodies take up. It also knows the solids that hang over it. Heights are from the domain's floor.
class Bed {
public:
    explicit Bed(const Columns& columns);

    /// Solids that stand still are laid once, and those that move are laid over them.
    void update(const StepInputs& inputs);
    void lift(const std::vector<State::Lift>& lifts);

    /// Adds what the water's weight and hydrostatic pressure give to each gauged collider in dt.
    void addImpulses(std::vector<Impulse>& impulses, const StepInputs& inputs, const Floats& depth,
                     float gravity) const;

    /// Of the ground and the solids that stand still.
    uint64_t digest() const { return m_digest; }
    const Ground& ground() const { return m_ground; }
    float groundAt(int index) const;
    /// With the solids that stand still, but no others.
    float standingAt(int index) const { return m_standing[index]; }
    const Floats& heights() const { return m_lifted; }
    float operator[](int index) const { return m_lifted[index]; }

    /// In the order of the columns.
    const std::vector<SolidColumn>& solids() const { return m_solids; }
    /// m/s of the solid that moves in a column, if one does.
    Vec3 velocityAt(int index) const;
    /// For each column, the underside and the top of what roofs it. Empty if nothing ever has.
    const std::array<Floats, 2>& roofs() const { return m_roofs; }
    /// For each tile, whether it has a roof or borders on one.
    const std::vector<uint8_t>& roofedTiles() const { return m_roofedTiles; }

private:
    using Laid = std::map<int, SolidColumn>;

    void lay(Laid& laid, const Collider& collider, float dt);
    std::optional<SolidColumn> cut(const Region& region, float thin, int index, float raise) const;
    SolidColumn stillAt(int index) const;
    void set(const SolidColumn& column);

    Columns m_columns;
    Ground m_ground;
    Floats m_fixed, m_lifted, m_standing;
    std::array<Floats, 2> m_roofs;
    std::vector<uint8_t> m_roofedTiles;
    std::vector<SolidColumn> m_still, m_solids;
    Laid m_moving;
    std::map<int, Vec3> m_velocities;
    std::map<uint64_t, std::vector<SolidColumn>> m_gauged; ///< By collider.
    std::vector<State::Lift> m_lifts;
    uint64_t m_digest = 0, m_movingDigest = 0;
};

} // namespace tw::pond
