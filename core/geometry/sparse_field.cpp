#include "core/geometry/sparse_field.h"

namespace tw {

float SparseField::distance(Vec3 point) const
{
    const Int3 cells = coarse.nodes - Int3::all(1);
    const Vec3 place = clamp((point - coarse.origin) * (1 / coarse.cell), {}, cells.toVec3());
    const Int3 block = Int3::floorWithin(place, {}, cells - Int3::all(1));
    const int32_t slot = brickOf[size_t(cells.offsetOf(block))];
    return slot < 0 ? interpolate(coarse.values.data(), coarse.nodes, place)
                    : interpolate(&bricks[size_t(slot) * brickNodes.product()], brickNodes,
                                  (place - block.toVec3()) * brickCells);
}

} // namespace tw
