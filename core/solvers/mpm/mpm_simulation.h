#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/mpm/pressure.h"
#include "core/solvers/mpm/to_grid.h"
#include "core/solvers/mpm/viscosity.h"

#include <optional>

namespace tw::mpm {

/// 2D liquids by the material point method: particles carry mass, momentum and stretch, and a
/// staggered grid finds their pressure and viscous stress implicitly.
class MpmSimulation final : public Simulation {
public:
    explicit MpmSimulation(const Settings& settings);

    void step(const StepInputs& inputs, StageTimes& times) override;
    float topSpeed() const override { return m_state.topSpeed; }
    DomainFrame writeFrame(const StepInputs& inputs) override;
    WaterFields measure(const StepInputs& inputs, const Bounds& area) override;
    std::string save() const override;
    void restore(std::string_view state) override;
    void inspect(Soundness& soundness) const override;

private:
    /// The extremes of the liquids that there are, or are about to be.
    struct Blend {
        float viscosity = 0; ///< m²/s
        float shearSpeed = 0; ///< m/s
        bool layered = false; ///< Their densities differ.
    };

    Blend blendOf(const StepInputs& inputs) const;
    void advance(const StepInputs& inputs, StageTimes& times);
    void substep(const StepInputs& inputs, const Blend& blend, float seconds, StageTimes& times);
    void placeSolids(const StepInputs& inputs, float from, float to);

    Settings m_settings;
    Plane m_plane;
    State m_state;

    // These carry nothing from one substep to the next but memory.
    Walls m_walls;
    SliceCache m_slices;
    Grid m_grid;
    Bands m_bands;
    PressureSystem m_pressure;
    std::optional<ViscosityScratch> m_viscosity;
    Particles m_spare;
    PlaneField m_moves;
    DomainFrame m_frame; ///< Sleeping frames share its layers.
};

} // namespace tw::mpm
