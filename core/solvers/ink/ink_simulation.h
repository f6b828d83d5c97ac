#pragma once

#include "core/sim/simulation.h"
#include "core/solvers/ink/advect.h"
#include "core/solvers/ink/diffusion.h"
#include "core/solvers/ink/project.h"

#include <optional>

namespace tw::ink {

/// An incompressible 2D fluid on a staggered grid, after Stam's stable fluids, carrying dye.
class InkSimulation final : public Simulation {
public:
    explicit InkSimulation(const Settings& settings);

    void step(const StepInputs& inputs, StageTimes& times) override;
    float topSpeed() const override { return m_state.topSpeed; }
    DomainFrame writeFrame(const StepInputs& inputs) override;
    WaterFields measure(const StepInputs& inputs, const Bounds& area) override;
    std::string save() const override;
    void restore(std::string_view state) override;
    void inspect(Soundness& soundness) const override;

private:
    void substep(const StepInputs& inputs, float seconds, StageTimes& times);
    void diffuse(Floats& field, int axis, float amount);
    void countFlow(float seconds);

    Settings m_settings;
    Plane m_plane;
    State m_state;

    // These carry nothing from one step to the next but memory.
    Boundaries m_boundaries;
    SliceCache m_slices;
    AdvectionScratch m_advection;
    Projection m_projection;
    std::array<std::optional<Diffusion>, 3> m_diffusions;
};

} // namespace tw::ink
