#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"
#include "core/particles/particle_set.h"
#include "core/sim/relaxation_zones.h"
#include "core/sim/simulation.h"

namespace tw {

/// What the water outside, of a sea or a pond, does to a liquid of particles.
///
/// The outermost cells are sources and sinks that pass its flow. In the relaxation zones the grid's
/// velocity is drawn toward its velocity, and particles come and go at the surface.
class ParticleSeaSides {
public:
    explicit ParticleSeaSides(const CutCells& cut)
        : m_cut(cut)
    {
    }

    void beginFrame(const StepInputs& inputs);
    /// Null without a sea.
    const Waves* waves() const { return m_waves ? &*m_waves : nullptr; }

    /// Fills the domain to the outer water, as that is at `time`.
    void flood(ParticleSet& particles, const StepInputs& inputs, double time);
    /// Before a projection. It adds the sources and sinks to `expansions`.
    void steer(LiquidGrid& grid, const StepInputs& inputs, double time, float dt,
               std::vector<FreeSurfaceProjection::Expansion>& expansions);
    /// After the particles have moved. Returns by how many they have grown.
    int exchange(ParticleSet& particles, float dt);
    /// For the pond that it lies within, from the last substep's grid.
    InnerWater report(const LiquidGrid& grid) const;

    void list(StateList& state) { state.field("sea.drift", m_drift); }

private:
    struct Column {
        Int3 foot;
        float level = NAN; ///< Of the outer water, in cells from the floor, if there is any.
        int wetCells = 0;
        float surface = NAN; ///< The liquid's own level likewise, unless a solid hides it.
        int gain = 0; ///< Particles at the surface.
    };

    bool isSteered() const { return m_zones && m_isOpen; }
    void aim(const StepInputs& inputs, double time, bool everywhere);
    Vec3* flowsOf(const Column& column)
    {
        return &m_flows[size_t(&column - m_columns.data()) * size_t(m_cut.box.cells.y)];
    }
    int nodeOf(Int3 foot, int y) const
    {
        return m_cut.layout.index(m_cut.inside.low + Int3{foot.x, y, foot.z});
    }
    int slotOf(Int3 foot) const { return foot.x + m_cut.box.cells.x * foot.z; }
    /// The level in cells, and the wet cells below it.
    std::pair<float, int> surfaceOf(const LiquidGrid& grid, Int3 foot) const;
    Vec3 meanFlowOf(const LiquidGrid& grid, Int3 foot, int wetCells) const;
    void steerColumn(LiquidGrid& grid, Column& column, bool knowsProfile, float dt);
    void removeSurplus(ParticleSet& particles);

    const CutCells& m_cut;
    RelaxationZones::Drift m_drift{};

    // These carry nothing from one substep to the next but memory.
    std::optional<Waves> m_waves;
    std::optional<RelaxationZones> m_zones;
    bool m_isOpen = false;
    WaveGrid m_grid;
    std::vector<Waves::Orbit> m_orbits; ///< For each train, at each height.
    uint64_t m_seed = 0;
    std::vector<Column> m_columns;
    std::vector<int32_t> m_places; ///< For each foot, among the columns, or -1.
    std::vector<Vec3> m_flows; ///< For each of those, the outer water's velocity at each height.
    /// Outermost cells, and the particles that they gain.
    std::vector<std::pair<int, int>> m_passing;
    Staggered<int32_t> m_sinks; ///< The particles that each cell loses, or zeros between substeps.
};

} // namespace tw
