#pragma once

#include "core/grid/layout.h"
#include "core/solvers/flip/solid_set.h"
#include "core/solvers/flip/thin_walls.h"

namespace tw::flip {

/// The tank's sides and the solids as the grid sees them. A function of the solids alone, so it
/// is cut again only where they change.
struct SolidGrid {
    /// A face just inside a solid, where water may slide but not enter.
    struct SlidingFace {
        int index, axis;
        Vec3 normal, velocity;
    };

    /// The cells that water could reach from one another.
    struct Chamber {
        int cells = 0;
        Int3 top;
    };

    /// One of the solids that it was built from.
    struct Known {
        uint64_t place = 0, motion = 0; ///< Digests of where it starts, and of all of it.
        Bounds swept{};
    };

    SolidGrid(const GridBox& box, bool noSlipWalls);

    /// `solids` move from their start to their end in `seconds`.
    void update(const std::vector<Solid>& solids, float seconds);

    GridBox box;
    Layout layout;
    bool noSlip;
    SolidSet set;
    uint64_t digest = 0; ///< Of all the solids that it was built from.
    std::vector<Known> known;

    FaceField open; ///< The share of each face that water may pass.
    FaceField solidFlux; ///< The solid's velocity times the rest of the face, in m/s.
    FaceField fixed; ///< 1 on the tank's sides and on thin walls, whose velocity is `solidFlux`.
    std::vector<SlidingFace> slidingFaces;

    /// Empty where nothing grips. Otherwise 1 / the distance in cells to each no-slip wall beside
    /// a face, summed, and those walls' velocity.
    FaceField grip, gripVelocity;

    Floats clearance; ///< From each cell's centre to the nearest solid, in cells.
    Floats openVolume; ///< The share of each cell that is not solid.
    Floats room; ///< The same, with what lies behind a thin wall given to a cell on its side.
    Floats capacity; ///< What a cell would weigh under water: 1 away from solids.
    std::vector<Int3> cutCells; ///< Those whose capacity is between 0 and 1, the most open first.
    double totalOpenVolume = 0;

    ThinWalls thinWalls;

    std::vector<int32_t> chamberOf; ///< -1 for a closed cell.
    std::vector<Chamber> chambers;
};

/// How much of the half-cell cube about a point is outside a solid that is `distance` cells away.
inline float openShare(float distance)
{
    return saturate(0.5f + 2 * distance);
}

/// One of the eight points of a cell at which water is poured and solids are sampled.
inline Vec3 latticePoint(Int3 cell, int corner)
{
    return cell.toVec3() + Vec3::all(0.25f) + cubeCorner(corner) * 0.5f;
}

} // namespace tw::flip
