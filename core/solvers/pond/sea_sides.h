#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// What the sea does to a pond.
class SeaSides {
public:
    void beginFrame(const StepInputs& inputs);
    /// Null without a sea.
    const Waves* waves() const { return m_waves ? &*m_waves : nullptr; }

    /// Raises all the pond to the sea, as that is at `time`.
    void flood(Basin basin, double time);
    /// Draws the bands toward it, after a substep that ended then.
    void relax(Basin basin, double time, float dt);

private:
    /// Calls visit(foot, index, depth, velocity) with the sea's water for some columns of a row.
    template <class Visit>
    void forRow(const Basin& basin, int z, int from, int to, Visit visit) const;

    std::optional<Waves> m_waves;
    std::optional<RelaxationZones> m_zones;
    WaveGrid m_grid;
};

} // namespace tw::pond
