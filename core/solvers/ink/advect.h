#pragma once

#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/dye_occupancy.h"

namespace tw::ink {

struct AdvectionScratch {
    explicit AdvectionScratch(const Plane& plane)
        : centred(2 * plane.layout.size())
        , carried(plane.faces())
        , dye{plane.field(), plane.field(), plane.field()}
    {
    }

    Floats centred; ///< The velocity at the cells' centres before it was advected, as pairs.
    PlaneField carried;
    std::array<Floats, 3> dye;
};

/// Semi-Lagrangian advection (Stam 1999). Carries the velocity and the dye along the flow, and
/// keeps the share `dyeKept` of the dye.
///
/// Each node looks back along the flow by the midpoint rule, sliding along any wall in the way, and
/// takes a cubic through the twelve values round there, limited to the four nearest.
void advect(State& state, DyeOccupancy& occupancy, AdvectionScratch& scratch,
            const Boundaries& boundaries, float dt, float dyeKept);

} // namespace tw::ink
