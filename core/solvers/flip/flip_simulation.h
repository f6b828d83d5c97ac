#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/flip/flip_state.h"
#include "core/solvers/flip/pressure.h"
#include "core/solvers/flip/to_grid.h"
#include "core/solvers/flip/viscosity.h"

#include <optional>

namespace tw::flip {

/// A 3D liquid: particles carry the water, and a staggered grid makes it incompressible.
class FlipSimulation final : public Simulation {
public:
    explicit FlipSimulation(const Settings& settings);

    void step(const StepInputs& inputs, StageTimes& times) override;
    float topSpeed() const override { return m_state.topSpeed; }
    DomainFrame writeFrame(const StepInputs& inputs) override;
    WaterFields measure(const StepInputs& inputs, const Bounds& area) override;
    std::string save() const override;
    uint64_t digest() const override;
    void restore(std::string_view state) override;
    void inspect(Soundness& soundness) const override;

private:
    /// Carries nothing from one substep to the next but memory.
    struct Scratch {
        explicit Scratch(const Settings& settings);

        SolidGrid solids;
        MacGrid grid;
        PressureSystem pressure;
        Bins bins;
        TransferScratch transfer;
        std::optional<ViscosityScratch> viscosity;
        std::vector<Solid> solidsNow;
    };

    void advance(const StepInputs& inputs, StageTimes& times);
    void substep(const StepInputs& inputs, float seconds, StageTimes& times);
    void observe(const StepInputs& inputs, float meanSpeed);
    void placeSolids(const StepInputs& inputs, float from, float to);

    Settings m_settings;
    Scratch m_scratch;
    State m_state;
    std::shared_ptr<const PointLayer> m_points; ///< Sleeping frames share one.
    std::shared_ptr<const CellLayer> m_cells; ///< Made with `m_points`.
};

} // namespace tw::flip
