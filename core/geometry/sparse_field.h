#pragma once

#include "core/geometry/distance_field.h"

namespace tw {

/// Signed distances that are fine only near a surface: in some cells of a coarse field, a brick of
/// finer ones takes over.
struct SparseField {
    static constexpr int brickCells = 8; ///< Along each side.
    static constexpr Int3 brickNodes = Int3::all(brickCells + 1);

    DistanceField coarse;
    std::vector<int32_t> brickOf; ///< For each coarse cell: the number of its brick, or -1.
    std::vector<float> bricks; ///< One after another, each with x running fastest.

    bool empty() const { return brickOf.empty(); }
    float cell() const { return coarse.cell / brickCells; }
    size_t bytes() const { return 4 * (coarse.values.size() + brickOf.size() + bricks.size()); }
    /// Within the coarse field's bounds.
    float distance(Vec3 point) const;
};

} // namespace tw
