#pragma once

#include "core/solvers/flip/flecks.h"

namespace tw::flip {

/// Spray, foam and bubbles, as particles that the water carries and never feels (after Ihmsen and
/// others 2012). They are born from differences of velocity on the grid, so steady motion makes
/// none.
class Whitewater {
public:
    /// `amount` multiplies how many are born, and how many there may be.
    explicit Whitewater(float amount)
        : m_amount(amount)
    {
    }

    /// The grid's velocity must be that of the substep's end, and extrapolated.
    void step(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs, const Kick& kick,
              float dt, int liquidParticles, float viscosity);
    /// On water that sleeps. Returns whether there was any.
    bool fade(float dt);

    /// The spray that has landed and the foam that has burst since the last call.
    void takeSounds(std::vector<SoundEvent>& events);
    /// Null if its amount is 0.
    LayerPtr writeLayer(const GridBox& box) const;
    void list(StateList& state, const GridBox& box);

private:
    float m_amount;
    std::vector<Fleck> m_flecks;
    uint32_t m_created = 0, m_steps = 0;
    std::vector<SoundEvent> m_heard;
};

} // namespace tw::flip
