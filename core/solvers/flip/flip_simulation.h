#pragma once

#include "core/particles/particle_simulation.h"
#include "core/solvers/flip/readout.h"
#include "core/solvers/flip/to_grid.h"
#include "core/solvers/flip/viscosity.h"
#include "core/solvers/flip/whitewater.h"

namespace tw::flip {

struct Settings {
    GridBox box;
    float viscosity = 0; ///< m²/s
    float flipRatio = 0; ///< For each 1/60 s.
    bool noSlip = false;
    float surfaceTension = 0; ///< N/m
    float whitewater = 0;
};

/// What ParticleSimulation needs to exist before itself.
struct Parts {
    CutCells3D cut;
    MacGrid grid{cut.layout};
    ParticleSet particles{3};
};

/// A 3D liquid by the fluid-implicit-particle method (FLIP: Brackbill and Ruppel 1986; Zhu and
/// Bridson 2005). Particles carry the water, and a staggered grid makes it incompressible.
class FlipSimulation final : private Parts, public ParticleSimulation {
public:
    explicit FlipSimulation(const Settings& settings);

    bool endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    bool sleepThrough(const StepInputs& inputs) override { return m_whitewater.fade(inputs.dt); }
    std::vector<LayerPtr> writeLayers(const StepInputs& inputs) override;
    FieldsPtr measure(const StepInputs& inputs, const Bounds& area) override;
    double volume(const StepInputs& inputs) override;
    void listState(StateList& state) override;
    void restored() override;

private:
    void advance(const StepInputs& inputs, const Kick& kick, float dt, StageTimes& times) override;
    int stencilWidth() const override { return 2; }
    void comeToRest() override;
    void addCellAttributes(Layer& cells) const override;
    void addSounds(Sounds& sounds) override { m_whitewater.takeSounds(sounds.events); }

    FieldsPtr measureIn(const StepInputs& inputs, const CellBox& part);

    Settings m_settings;
    uint64_t m_stillDigest = 0; ///< Of the still solids in the last substep.
    Dampness m_dampness;
    Whitewater m_whitewater;

    Bins m_bins;
    Floats m_gaps;
    TransferScratch m_transfer;
    std::optional<ViscosityScratch> m_viscosity;
};

} // namespace tw::flip
