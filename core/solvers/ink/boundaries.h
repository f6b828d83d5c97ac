#pragma once

#include "core/colliders/plane.h"
#include "core/numerics/components.h"
#include "core/sim/primitives.h"

namespace tw::ink {

enum class Cell : uint8_t { Wall, Fluid, Opening, Inflow };

/// Walls, inflows and openings as coefficients on the grid, so that no pass has to know them. A
/// function of those alone, rebuilt only when they change.
struct Boundaries {

    /// A face through which fluid enters the chambers while `sign` times its velocity is positive.
    struct Gate {
        int index, axis;
        float sign;
    };

    /// What kernels need to know of a block, to spare themselves reading the fields.
    struct Survey {
        uint8_t wallDistance = 0; ///< The least of its cells', or less.
        bool isSolid = true; ///< All of its cells are walls.
        /// All cells within two of it are fluid, so its fields are those of open space.
        bool isPlain = false;
    };

    /// A straight stretch of an opening's rim.
    struct Mouth {
        /// One of its faces, and how many lie behind that within the opening.
        struct Lane {
            int index, depth;
        };
        int axis;
        int outward; ///< From one face to the next behind it.
        std::vector<Lane> lanes;
    };

    Boundaries(const Plane& grid, bool noSlipWalls);

    /// Returns whether anything has changed.
    bool update(const StepInputs& inputs);

    /// The cell before face `i`, which has the index of the cell after it.
    int before(int i, int axis) const { return i - plane.layout.stride[axis]; }

    const Survey& surveyOf(int block) const { return surveys[unsigned(block) / 8]; }

    Plane plane;
    bool noSlip;
    BlockSet blocks; ///< All of the domain's cells and faces.
    uint64_t digest = 0;

    /// Walls never touch by their corners alone, so no four neighbouring cells lie across one.
    std::vector<Cell> cells;
    bool hasSolids = false;
    PlaneField open; ///< 1 where pressure drives the flow, and 0 toward walls and inflows.
    PlaneField held; ///< m/s, where it does not.
    /// For viscosity: 1 / the distance in cells to each neighbour that drags on a face, summed, and
    /// the same weighted with their velocities.
    PlaneField grip, gripVelocity;

    /// For the faces across x, those across y, and the cells: 0 within a wall and 1 outside, or 2
    /// if the 4 by 4 nodes of a cubic from here are all outside.
    std::array<Floats, 3> usable;
    /// Cells to the nearest wall by a king's moves: without the domain's sides, and with them.
    Floats clearance, wallDistance;

    std::vector<Survey> surveys;

    Components chambers; ///< Of fluid cells.
    std::vector<uint8_t> sealed; ///< For each of those, 1 if it has no opening.
    /// m/s that vanish from each cell, where more enters a sealed chamber than leaves.
    Floats sink;
    bool hasSinks = false;
    std::vector<size_t> blockedSources; ///< The inflows that cause that.
    std::vector<Gate> gates;
    std::vector<Mouth> mouths;
    std::vector<int> cleanCells; ///< Where fluid comes from outside, without dye.

    RegionFieldCache solidSlices, regionSlices;
    std::vector<int32_t> owners; ///< The solid or the source in each cell, or -1.
};

} // namespace tw::ink
