#pragma once

#include "core/surface/level_set.h"

#include <string>

namespace tw {

// OpenVDB's headers are slow to compile, so they are kept to the one file behind this.

struct VdbContents {
    GridBox box; ///< Voxels of the velocity and the dye are its cells.
    CellBox part; ///< The cells that they are given for.
    Mat3 turn{}; ///< From its axes to those of the file, in which the velocities are.
    std::vector<Vec3> velocity{}; ///< For each cell.
    std::vector<uint8_t> moving{}; ///< 1 for the cells whose velocity is to be kept.

    /// It becomes a signed distance field with voxels of this size, less the solids.
    const LevelSet* liquid = nullptr;
    float surfaceVoxel = 0;

    std::vector<Vec3> dye{}; ///< Red, green and blue for each cell, in place of a surface.
};

/// Writes the grids "surface" and "velocity", or else "density", "color" and "velocity". The same
/// contents give the same bytes.
std::string encodeVdb(const VdbContents& contents);

} // namespace tw
