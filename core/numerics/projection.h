#pragma once

#include "core/numerics/liquid_grid.h"
#include "core/numerics/sealed_chambers.h"
#include <optional>

namespace tw {

/// The pressure projection of a liquid with a free surface, in 2D or 3D. Solids enter by the open
/// share of each face (Batty, Bertails and Bridson 2007), and the surface by the ghost-fluid method
/// (Gibou and others 2002). Pressures here are over water's density and the cell size, in m/s².
class FreeSurfaceProjection {
public:
    /// Liquid that appears within a cell, as the m/s that must leave by its faces together.
    struct Expansion {
        int cell;
        float outflow;
    };

    struct DensityControl {
        float rate; ///< The share of a cell's error that one substep corrects.
        /// Errors up to this are left in still liquid. Correcting them would lift the surface for
        /// gravity to pull down again, which keeps a current going for ever.
        float deadBand;
        float calmSpeed; ///< m/s below which liquid counts as still.
    };

    FreeSurfaceProjection(LiquidGrid& grid, Apertures& apertures);

    /// Fills the grid's inverseTheta from its immersion, and builds the matrix.
    void assemble(std::vector<Expansion> expansions = {});
    /// Removes the divergence of the grid's velocity, from the last `pressure` as a first guess.
    /// Returns the iterations taken.
    int project(float dt);

    // Viscosity goes between these two, so that it can resist what pressure does. Otherwise a thick
    // liquid would slip along the walls as it is pushed.
    /// Pushes with what `field` was in the last substep. The divergence before that sets the
    /// tolerance, unless `project` has.
    void anticipate(Floats& field, float dt);
    /// Removes what divergence is left, and adds that pressure to `field`.
    void projectRest(Floats& field, float dt);

    /// Density projection (Kugelstadt and others 2019): a second Poisson solve, on the density
    /// error, that fills the grid's shift. That moves particles and leaves their velocities alone,
    /// so it keeps the volume without stirring the liquid.
    void correctDensity(const DensityControl& control);

    float pressureAt(int cell) const
    {
        return pressure[cell] + (viscousPressure.empty() ? 0 : viscousPressure[cell])
               + (capillaryPressure.empty() ? 0 : capillaryPressure[cell]);
    }
    /// Call after overwriting the pressures.
    void forgetSupport() { solver.levels[0].blocks.addAll(); }

    // The rest is public for the kernels, which are compiled for each instruction set.
    LiquidGrid& grid;
    Apertures& apertures;
    PoissonSolver solver;
    BlockField pressure;
    BlockField viscousPressure; ///< For a solver that keeps that apart. Empty until it resizes it.
    BlockField capillaryPressure; ///< What surface tension has applied by itself. Likewise.
    std::vector<Expansion> sources;
    RigidCoupling bodies; ///< Fill it before `assemble`. Projections then push its bodies too.
    SealedChambers chambers;
    std::vector<const Components::Component*> sealed; ///< Those of them that have no piston.
    std::optional<double> goal; ///< The sum of squared divergences that may be left.
};

} // namespace tw
