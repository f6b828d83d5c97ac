#pragma once

#include "core/particles/particle_simulation.h"
#include "core/solvers/mpm/to_grid.h"
#include "core/solvers/mpm/viscosity.h"

namespace tw::mpm {

struct Settings {
    GridBox box;
    float viscosity = 0; ///< m²/s
    bool noSlip = false;
    float surfaceTension = 0; ///< N/m
};

/// What ParticleSimulation needs to exist before itself.
struct Parts {
    CutCells2D walls;
    Grid grid{walls.layout};
    Particles particles{};
};

/// 2D liquids by the material point method (MPM: Sulsky and others 1994), on a staggered grid as in
/// Stomakhin and others (2014). Particles carry mass, momentum and stretch, and the grid finds
/// their pressure and viscous stress implicitly.
class MpmSimulation final : private Parts, public ParticleSimulation {
public:
    explicit MpmSimulation(const Settings& settings);

    bool beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    float longestSubstep(const StepInputs& inputs) override;
    FieldsPtr measure(const StepInputs& inputs, const Bounds& area) override;

private:
    void advance(const StepInputs& inputs, const Kick& kick, float dt, StageTimes& times) override;
    int stencilWidth() const override { return 3; }
    void comeToRest() override;
    bool isDeep(int cell) const;

    Settings m_settings;
    Bands m_bands;
    std::optional<ViscosityScratch> m_viscosity;
};

} // namespace tw::mpm
