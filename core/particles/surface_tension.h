#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"
#include "core/particles/particle_set.h"
#include "core/sim/primitives.h"

namespace tw {

/// Surface tension, as Laplace's jump in pressure at the ghost-fluid surface (Kang, Fedkiw and Liu
/// 2000). Liquid meets solids at a right angle.
class SurfaceTension {
public:
    /// `coefficient` is in N/m.
    SurfaceTension(LiquidGrid& grid, float coefficient);

    /// Decides whether it matters in this frame. Where it does not, nothing else need be called.
    void beginFrame(const StepInputs& inputs, const GridBox& box);
    bool acts() const { return m_strength > 0; }
    /// Seconds in which capillary waves stay stable (Brackbill, Kothe and Zemach 1992).
    float longestSubstep() const;

    /// The share that dt leaves of motion too fine for the grid. That must die in about the period
    /// of the shortest capillary wave, or the noise of the particles sets the surface boiling.
    float calmed(float dt) const;

    /// Adds to the grid's velocity, between assembling the projection and solving it.
    void push(FreeSurfaceProjection& projection, const CutCells& cut, float dt);
    /// Liquid too thin for the grid has no surface there. Its particles attract one another
    /// instead, as strongly as gives the same tension in van der Waals's theory, and so gather into
    /// drops.
    void cohere(ParticleSet& particles, float dt) const;

    // The rest is public for the kernels.
    LiquidGrid& grid;
    BlockField smoothed, spare; ///< The wetness, blurred; and then the jump in pressure.
    BlockFaces slope, normal;

private:
    float m_coefficient;
    float m_strength = 0; ///< σ / (ρ cell²) in m/s², or 0 where it is left out.
    float m_cell = 0;
};

} // namespace tw
