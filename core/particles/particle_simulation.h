#pragma once

#include "core/numerics/projection.h"
#include "core/particles/emitter.h"
#include "core/particles/sea_sides.h"
#include "core/particles/sleep.h"

namespace tw {

/// What every liquid of particles on a grid does, in 2D or 3D: sources, drains, blasts, sleep,
/// sound and frames. A solver adds the transfers between its particles and the grid, in `advance`.
class ParticleSimulation : public Simulation {
public:
    bool beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;
    float longestSubstep(const StepInputs& inputs) override;
    void substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                 StageTimes& times) final;
    bool endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) override;

    DomainStatistics statistics() const final;
    Sounds sounds() const final { return m_sounds; }
    std::vector<LayerPtr> writeLayers(const StepInputs& inputs) final;
    void listState(StateList& state) override;
    void restored() override { m_projection.forgetSupport(); }

protected:
    /// Seconds. Liquid too fast even for this is slowed down, so that no scene can hang.
    static constexpr float shortestSubstep = 1e-4f;

    /// These must outlive it.
    ParticleSimulation(ParticleSet& particles, LiquidGrid& grid, CutCells& cut);

    /// Takes the particles to the grid (P2G), finds the new velocity there, and brings that back
    /// (G2P). It leaves the particles' `moved` filled.
    virtual void advance(const StepInputs& inputs, const Kick& kick, float dt, StageTimes& times)
        = 0;
    /// m²/s of the thickest liquid.
    virtual float viscosity() const = 0;
    /// As a share of water's.
    virtual float meanDensity() const { return 1; }
    /// Forgets the accelerations that it keeps, as the liquid falls asleep.
    virtual void comeToRest() = 0;
    virtual void addCellAttributes(Layer& /*cells*/) const { }

    /// Cuts the colliders as they move between two fractions of the frame. Bodies and moving solids
    /// count only if they are near `water`.
    void placeColliders(const StepInputs& inputs, float from, float to, const Bounds& water);
    /// The regions' forces and flow, and then the pressure's matrix, with the bodies in it.
    void assembleProjection(const StepInputs& inputs, const Kick& kick, StageTimes& times);
    /// Call after the last projection. The cut cells then have the bodies' new velocities.
    void moveBodies(const StepInputs& inputs, StageTimes& times);
    /// m/s
    float speedLimit() const { return 2 * m_cutCells.box.cell / shortestSubstep; }
    float pascalsAt(int cell) const
    {
        return m_projection.pressureAt(cell) * waterDensity * m_cutCells.box.cell;
    }

    FreeSurfaceProjection& projection() { return m_projection; }
    /// Velocities belong to the middle of the last substep (the leapfrog scheme, which makes free
    /// fall exact). This is the half of that substep's forces that they have not had yet.
    const Kick& pendingKick() const { return m_pending; }

private:
    /// Holds the liquid and what is being added to it, with a few cells to spare. It is the whole
    /// domain if nothing moves that might be far from it.
    Bounds reachOfLiquid(const StepInputs& inputs) const;
    double volumeOf(int particles) const;
    void observe(const StepInputs& inputs, float meanSpeed);

    ParticleSet& m_set;
    CutCells& m_cutCells;
    FreeSurfaceProjection m_projection;
    RegionFieldCache m_regions;
    std::vector<Collider> m_colliders; ///< As last placed.
    float m_placedFor = 0; ///< The seconds of their way.

    Substep m_step{};

    ParticleSeaSides m_sea;
    Emitter m_emitter;
    Kick m_pending;
    float m_topSpeed = 0;
    Sleep m_sleep;
    Sounds m_sounds;
};

/// For a state of version 1: the parts that both particle solvers began with, and the driver's.
void upgradeEmission(StateUpgrade& state, double particleVolume);

} // namespace tw
