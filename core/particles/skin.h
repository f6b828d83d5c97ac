#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"
#include "core/sim/free_bodies.h"

namespace tw {

/// The density in a cell, as a share of water's.
float densityAt(const LiquidGrid& grid, int cell);

/// The part of a body's surface that lies in each cell, and where the pressure on it comes from.
struct Skin {
    struct Patch {
        Int3 cell;
        int index;
        Twist area; ///< In faces, pointing into the body, with its moment in metres.
        int source; ///< The patch whose cell's pressure acts on it.
        bool isGap; ///< Too narrow for particles to fill it reliably.
        bool isMouth = false; ///< A wet gap right beside open water, as any body has many of.
        bool holdsWater = false; ///< Its cell could, at a pressure that can be trusted.
        bool leaks = false; ///< Into a dry gap, which the projection takes for air.
    };

    /// `owner` is the collider's place among those that the grid was cut for.
    Skin(const Collider& body, int owner, const FreeSurfaceProjection& pressure,
         const CutCells& cells, const Kick& kick);

    const Collider& collider;
    const FreeSurfaceProjection& projection;
    const CutCells& cut;
    float dt;
    Vec3 fall; ///< m/s that gravity adds in that time.
    std::vector<Patch> patches;
};

} // namespace tw
