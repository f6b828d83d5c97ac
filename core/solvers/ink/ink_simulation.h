#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/ink/advect.h"
#include "core/solvers/ink/diffusion.h"
#include "core/solvers/ink/project.h"

#include <optional>

namespace tw::ink {

/// An incompressible 2D fluid on a staggered grid, after Stam's stable fluids (1999), carrying dye.
class InkSimulation final : public Simulation {
public:
    explicit InkSimulation(const Settings& settings);

    bool beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    float longestSubstep(const StepInputs& inputs) override;
    void substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                 StageTimes& times) override;
    bool endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;

    DomainStatistics statistics() const override;
    std::vector<LayerPtr> writeLayers(const StepInputs& inputs) override;
    FieldsPtr measure(const StepInputs& inputs, const Bounds& area) override;
    void listState(StateList& state) override;
    void restored() override { m_occupancy.survey(m_state); }

private:
    void diffuse(Floats& field, const Floats& from, int axis, float amount);
    void report(const StepInputs& inputs, float dt, StepOutputs& outputs) const;

    Settings m_settings;
    Plane m_plane;
    State m_state;
    DyeOccupancy m_occupancy;

    // These carry nothing from one step to the next but memory.
    float m_longestSubstep = 0;
    Boundaries m_boundaries;
    RegionFieldCache m_slices;
    AdvectionScratch m_advection;
    Projection m_projection;
    std::array<std::optional<Diffusion>, 3> m_diffusions;
};

} // namespace tw::ink
