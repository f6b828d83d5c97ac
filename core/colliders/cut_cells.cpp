#include "core/colliders/cut_cells.h"

#include <utility>

namespace tw {

CutCells::CutCells(const GridBox& domain, const Layout& gridLayout, float leastGap)
    : Apertures(gridLayout)
    , box(domain)
    , wallMargin(leastGap)
{
    const Int3 excess = layout.cells - box.cells, margin{excess.x / 2, excess.y / 2, excess.z / 2};
    inside = {margin, margin + box.cells};
    m_corner = box.reach().low - margin.toVec3() * box.cell;
}

Lattice CutCells::centres(int division) const
{
    return {toMetres(Vec3::all(0.5f / float(division))), box.cell / float(division),
            layout.cells.x * division, layout.cells.y * division,
            layout.isFlat() ? 0 : layout.cells.z * division};
}

CellBox CutCells::cellsNear(const Bounds& area) const
{
    const CellBox cells = box.cellsIn(area.grown(box.cell));
    return {cells.low + inside.low, cells.high + inside.low};
}

bool CutCells::noteChange(const std::vector<Collider>& colliders, float dt)
{
    Hasher hasher, still;
    for (const Collider& collider : colliders) {
        const uint64_t own = collider.digest(dt);
        hasher.add(own);
        still.add(collider.moves() ? 0 : own);
    }
    stillDigest = still.value();
    return std::exchange(digest, hasher.value()) != hasher.value();
}

} // namespace tw
