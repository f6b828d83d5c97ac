#pragma once

#include "core/grid/layout.h"

namespace tw::flip {

/// A cell is water when its `immersion` is above this.
constexpr float surfaceImmersion = 1;

/// The staggered grid of one substep. It is scratch: every substep fills it from the particles.
struct MacGrid {
    explicit MacGrid(const Layout& gridLayout)
        : layout(gridLayout)
        , active(gridLayout)
        , mass(gridLayout.size())
        , wetness(mass)
        , immersion(mass)
        , spread(mass)
        , spreadKnown(mass)
        , weight(makeFaceField(mass.size()))
        , before(weight)
        , velocity(weight)
        , kick(weight)
        , gain(weight)
        , shift(weight)
        , handBack(makeFaceField(2 * mass.size()))
        , path(handBack)
    {
    }

    /// Call when `active` has changed.
    void clearDeparted()
    {
        active.clearDeparted({&mass, &wetness, &immersion, &spread, &spreadKnown});
        active.clearDeparted({&weight, &before, &velocity, &kick, &gain, &shift, &handBack, &path});
    }

    Layout layout;
    BlockSet active;

    Floats mass; ///< Particles, shared among the cell centres.
    Floats wetness; ///< Mass over capacity: 1 under water, 0.5 at the surface.
    Floats immersion; ///< 1 + the depth in cells below the surface, from 0 to 2.
    Floats spread, spreadKnown; ///< One component, between the two passes of extrapolation.

    FaceField weight; ///< Particles, shared among the faces.
    FaceField before; ///< m/s, as the particles gave it.
    FaceField velocity; ///< m/s
    FaceField kick; ///< What forces add in this substep, in m/s. Drops in flight get only this.
    FaceField gain; ///< 1 / the cells over which pressure falls across a face; 0 away from water.
    FaceField shift; ///< Cells to move by, to even out the spacing.

    // Pairs, so that one short load fetches two values from two neighbours.
    FaceField handBack; ///< (What to add to a particle's retained velocity, cells to move.)
    FaceField path; ///< (Cells to move, 1) where that is known, and zeros elsewhere.
};

} // namespace tw::flip
