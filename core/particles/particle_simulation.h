#pragma once

#include "core/numerics/projection.h"
#include "core/particles/emitter.h"
#include "core/particles/forces.h"
#include "core/particles/sea_sides.h"
#include "core/particles/sleep.h"
#include "core/particles/surface_tension.h"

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
    std::vector<LayerPtr> writeLayers(const StepInputs& inputs) override;
    void listState(StateList& state) override;
    void restored() override { m_projection.forgetSupport(); }

protected:
    /// Seconds. Liquid too fast even for this is slowed down, so that no scene can hang.
    static constexpr float shortestSubstep = 1e-4f;

    /// The extremes of the liquids that there are in a frame, or are about to be.
    struct Blend {
        float viscosity = 0; ///< m²/s, with the domain's.
        float shearSpeed = 0; ///< m/s
        bool layered = false; ///< Their densities differ.
        bool isWater = true; ///< All have the density and the viscosity of the domain's water.
    };

    /// The first three must outlive it. The others are the domain's, in m²/s and N/m.
    ParticleSimulation(ParticleSet& particles, LiquidGrid& grid, CutCells& cut, float viscosity,
                       float surfaceTension);

    /// Takes the particles to the grid (P2G), finds the new velocity there, and brings that back
    /// (G2P). It leaves the particles' `moved` filled.
    virtual void advance(const StepInputs& inputs, const Kick& kick, float dt, StageTimes& times)
        = 0;
    /// The cells along each axis over which a particle is spread.
    virtual int stencilWidth() const = 0;
    /// Forgets the accelerations that it keeps, as the liquid falls asleep.
    virtual void comeToRest() = 0;
    virtual void addCellAttributes(Layer& /*cells*/) const { }
    virtual void addSounds(Sounds& /*sounds*/) { }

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

    const Blend& blend() const { return m_blend; }
    /// Cells by which a particle sinks through lighter liquid, for each share that it is heavier.
    /// That parts a mixture too fine for the grid.
    Vec3 settling(const StepInputs& inputs, float dt) const;
    const SurfaceTension& tension() const { return m_tension; }
    const std::vector<Face>& heldFaces() const { return m_held; } ///< By sources, in this substep.
    FreeSurfaceProjection& projection() { return m_projection; }
    /// Velocities belong to the middle of the last substep (the leapfrog scheme, which makes free
    /// fall exact). This is the half of that substep's forces that they have not had yet.
    const Kick& pendingKick() const { return m_pending; }

private:
    /// Holds the liquid and what is being added to it, with a few cells to spare. It is the whole
    /// domain if nothing moves that might be far from it.
    Bounds reachOfLiquid(const StepInputs& inputs) const;
    double volumeOf(int particles) const;
    /// kg/m³
    float meanDensity() const;
    Blend blendOf(const StepInputs& inputs) const;
    void observe(const StepInputs& inputs, float meanSpeed);

    ParticleSet& m_set;
    CutCells& m_cutCells;
    FreeSurfaceProjection m_projection;
    SurfaceTension m_tension;
    std::vector<Face> m_held;
    float m_ownViscosity;
    Blend m_blend;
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
