#pragma once

#include "core/grid/plane.h"

namespace tw::mpm {

/// The staggered grid of one substep. It is scratch: every substep fills it from the particles.
struct Grid {
    explicit Grid(const Plane& plane)
        : layout(plane.layout)
        , active(layout)
        , sums{Floats(4 * layout.size()), Floats(4 * layout.size())}
        , weight(plane.faces())
        , mass(weight)
        , viscosity(weight)
        , before(weight)
        , elastic(weight)
        , velocity(weight)
        , gain(weight)
        , shift(weight)
        , spare(weight)
        , wetness(plane.field())
        , depth(wetness)
    {
    }

    /// Call when `active` has changed.
    void clearDeparted()
    {
        for (PlaneField* field :
             {&weight, &mass, &viscosity, &before, &elastic, &velocity, &gain, &shift, &spare})
            active.clearDeparted({field->data(), &field->back()});
        active.clearDeparted({&wetness, &depth});
    }

    Layout layout;
    BlockSet active;
    /// While particles are gathered: each face's weight, mass, momentum and viscosity, side by
    /// side.
    PlaneField sums;
    PlaneField weight; ///< 1 under liquid.
    PlaneField mass; ///< The same times the density as a share of water's.
    PlaneField viscosity; ///< The mass times m²/s.
    PlaneField before; ///< m/s, as the particles gave it.
    PlaneField elastic; ///< What elastic stress adds in this substep, in m/s.
    PlaneField velocity; ///< m/s
    /// 1 / (the density * the cells over which pressure falls across a face); 0 away from liquid.
    PlaneField gain;
    PlaneField shift; ///< Cells to move by, to even out the spacing.
    PlaneField spare;
    Floats wetness; ///< Weight over capacity: 1 under liquid, 0.5 at the surface.
    Floats depth; ///< Cells below the surface; negative in the air, and 0 in a closed cell.
};

} // namespace tw::mpm
