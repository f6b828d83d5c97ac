#pragma once

#include "core/sim/simulation.h"

namespace tw {

/// Takes the water of one domain through each frame in substeps, and keeps its account.
class SubstepDriver {
public:
    explicit SubstepDriver(std::unique_ptr<Simulation> simulation)
        : m_simulation(std::move(simulation))
    {
    }

    // `inputs` are those that the domain sees.
    /// Returns all that came out during the frame.
    StepOutputs step(const StepInputs& inputs, StageTimes& times);
    /// For a pond, once it and a box within it have taken their steps.
    void follow(const StepInputs& inputs, SubstepDriver& boxDriver, const Domain& box,
                const StepOutputs& boxOutputs);
    double owed() const { return m_nest.owed; }
    void clearAccount() { m_added = m_removed = 0; }
    DomainFrame writeFrame(const StepInputs& inputs);
    FieldsPtr measure(const StepInputs& inputs, const Bounds& area)
    {
        return m_simulation->measure(inputs, area);
    }

    ViewPtr view(const StepInputs& inputs, const Bounds& area)
    {
        return m_simulation->view(inputs, area);
    }

    double volume(const StepInputs& inputs) { return m_simulation->volume(inputs); }
    DomainStatistics statistics() const;
    Sounds sounds() const { return m_simulation->sounds(); }
    /// Of the last frame in which the water was awake.
    const std::vector<Impulse>& impulses() const { return m_impulses; }

    StateList state();
    void restore(std::string_view bytes);

private:
    void takeSubsteps(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times);

    std::unique_ptr<Simulation> m_simulation;
    double m_added = 0, m_removed = 0; ///< m³ since time 0.
    NestAccount m_nest; ///< With the pond that it lies within.
    std::vector<Impulse> m_impulses;
    std::vector<LayerPtr> m_layers; ///< Empty until they are asked for. Sleeping frames share them.
};

} // namespace tw
