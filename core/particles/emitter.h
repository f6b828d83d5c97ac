#pragma once

#include "core/colliders/cut_cells.h"
#include "core/particles/particle_set.h"
#include "core/sim/arrears.h"
#include "core/sim/simulation.h"

namespace tw {

/// Fills the regions with particles, less the solids and the liquid already there.
void pour(ParticleSet& particles, const std::vector<Fill>& fills, const CutCells& cut);

/// Turns the flow of sources into particles.
class Emitter {
public:
    void beginFrame(const StepInputs& inputs) { m_arrears.follow(inputs.sources); }

    /// Adds what has flowed during a substep that has just ended, until the domain is full. Each
    /// particle is born at a moment of its own, evenly over the source as it was then, and has
    /// flown on since. So a stream is even whatever the speed of the source or of its water.
    void emit(ParticleSet& particles, const StepInputs& inputs, const Substep& step,
              const CutCells& cut);

    void list(StateList& state);

private:
    std::optional<Vec3> nextPlace(const Region& region, const CutCells& cut);

    Arrears m_arrears;
    uint32_t m_tried = 0; ///< Places so far, which is the index of the next in their sequence.
};

} // namespace tw
