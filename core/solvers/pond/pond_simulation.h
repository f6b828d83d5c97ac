#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/pond/dispersion.h"
#include "core/solvers/pond/falls.h"
#include "core/solvers/pond/regions.h"
#include "core/solvers/pond/sea_sides.h"
#include "core/solvers/pond/wakes.h"

namespace tw::pond {

/// The shallow-water equations over a bed, in finite volumes (Toro 2001), with spray in the air
/// above.
class PondSimulation final : public Simulation {
public:
    explicit PondSimulation(const Settings& settings);

    bool beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    float longestSubstep(const StepInputs& inputs) override;
    void substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                 StageTimes& times) override;
    bool endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    void follow(const StepInputs& inputs, const InnerWater& inner, NestAccount& account,
                StepOutputs& outputs) override;

    DomainStatistics statistics() const override;
    Sounds sounds() const override { return m_state.sounds; }
    std::vector<LayerPtr> writeLayers(const StepInputs& inputs) override;
    FieldsPtr measure(const StepInputs& inputs, const Bounds& area) override;
    ViewPtr view(const StepInputs& inputs, const Bounds& area) override;
    void listState(StateList& state) override;
    void restored() override;

private:
    void stepBodies(const StepInputs& inputs, float until, const Basin& basin);
    void placeBed(const StepInputs& inputs);
    float gravityOf(const StepInputs& inputs) const;
    Basin basinFor(const StepInputs& inputs, StepOutputs& outputs);
    bool isAsleep() const;
    bool disperse(const StepInputs& inputs, float dt);
    void sweepTiles(const StepInputs& inputs, float dt);

    Settings m_settings;
    Columns m_columns;
    State m_state;

    // These carry nothing from one step to the next but memory.
    Bed m_bed;
    Footprints m_footprints;
    Wakes m_wakes;
    SeaSides m_sea;
    Dispersion m_dispersion;
    Falls m_falls;
    int m_bodySteps = 0; ///< So far in this frame.
    Water m_next;
    std::vector<uint8_t> m_awake; ///< For each tile.
    std::vector<uint8_t> m_copied; ///< Whether `m_next` has what the state has there.
    std::vector<int> m_chosen;
    bool m_beganRestless = false;
};

} // namespace tw::pond
