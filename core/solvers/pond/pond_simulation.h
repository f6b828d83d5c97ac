#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/pond/regions.h"
#include "core/solvers/pond/wakes.h"

namespace tw::pond {

/// The shallow-water equations over a bed, in finite volumes, with spray in the air above.
class PondSimulation final : public Simulation {
public:
    explicit PondSimulation(const Settings& settings);

    void step(const StepInputs& inputs, StageTimes& times) override;
    float topSpeed() const override;
    DomainFrame writeFrame(const StepInputs& inputs) override;
    WaterFields measure(const StepInputs& inputs, const Bounds& area) override;
    std::string save() const override;
    void restore(std::string_view state) override;
    void inspect(Soundness& soundness) const override;

private:
    void placeBed(const StepInputs& inputs);
    float gravityOf(const StepInputs& inputs) const;
    void flow(const StepInputs& inputs, Basin basin, StageTimes& times);
    /// Returns the fastest signal in them.
    float chooseTiles();
    void substep(const StepInputs& inputs, float seconds);

    Settings m_settings;
    Columns m_columns;
    State m_state;

    // These carry nothing from one step to the next but memory.
    Bed m_bed;
    Footprints m_footprints;
    Wakes m_wakes;
    Water m_next;
    std::vector<uint8_t> m_awake; ///< For each tile.
    std::vector<uint8_t> m_copied; ///< Whether `m_next` has what the state has there.
    std::vector<int> m_chosen;
    DomainFrame m_frame; ///< Sleeping frames share its layers.
};

} // namespace tw::pond
