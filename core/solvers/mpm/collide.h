#pragma once

#include "core/solvers/mpm/mpm_state.h"
#include "core/solvers/mpm/walls.h"

namespace tw::mpm {

/// The fewest cells between a particle and any wall.
constexpr float hardMargin = 0.08f;

/// The nearest place, in cells, that a particle may have.
inline Vec3 insideDomain(Vec3 place, const Plane& plane)
{
    const Int3 cells = plane.layout.cells;
    constexpr float edge = Plane::margin + hardMargin;
    return {std::clamp(place.x, edge, float(cells.x) - edge),
            std::clamp(place.y, edge, float(cells.y) - edge), 0};
}

/// Moves each particle by `moves`, sliding along whatever it meets, and nudges it off walls so that
/// it does not stick. One that a solid has swallowed goes to the nearest free place, so a solid
/// displaces liquid and deletes none.
void moveAmongWalls(Particles& particles, const PlaneField& moves, const Walls& walls,
                    float seconds);

} // namespace tw::mpm
