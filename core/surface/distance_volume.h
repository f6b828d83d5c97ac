#pragma once

#include "core/surface/level_set.h"

namespace tw {

/// A liquid, less the solids, as a true signed distance in a narrow band: the eikonal equation by
/// Godunov's upwind scheme (Rouy and Tourin 1992), in a few Jacobi passes from the nodes beside the
/// surface. A slice is extruded through its thickness.
struct DistanceVolume {
    static constexpr float halfWidth = 3; ///< Voxels.

    /// `voxel` is in metres.
    DistanceVolume(const LevelSet& liquid, const GridBox& box, float voxel);

    Int3 first, nodes; ///< In the level set's nodes. Both are multiples of 8.
    std::vector<float> values; ///< In voxels, negative inside, and no larger than the half width.
};

} // namespace tw
