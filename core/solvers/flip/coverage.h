#pragma once

#include "core/geometry/shape.h"
#include "core/sim/grid_box.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

/// A region as the grid sees it: swollen, if it is thinner than a cell, so that it cannot slip
/// between the nodes. Points are in cells.
class Coverage {
public:
    Coverage(const Region& region, const GridBox& box)
        : m_region(region)
        , m_box(box)
        , m_swell(std::max(0.0f, 0.51f * box.cell - 0.5f * smallest(region.shape.bounds().size())))
        , m_bounds(region.bounds().grown(m_swell))
    {
    }

    bool contains(Vec3 point) const
    {
        const Vec3 metres = m_box.toMetres(point);
        return m_bounds.contains(metres) && m_region.distance(metres) < m_swell;
    }

    /// Calls visit(node) for the active cells whose centre is inside.
    template <class Visit>
    void forCells(const MacGrid& grid, Visit visit) const
    {
        m_box.forCellsIn(m_bounds, [&](Int3 cell) {
            const int node = grid.layout.index(cell);
            if (grid.active.contains(node) && contains(centreOf(cell)))
                visit(node);
        });
    }

    /// Calls visit(node, axis, centre in metres, share inside) for the active faces that it
    /// touches.
    template <class Visit>
    void forFaces(const MacGrid& grid, Visit visit) const
    {
        m_box.forCellsIn(m_bounds.grown(m_box.cell), [&](Int3 cell) {
            const int node = grid.layout.index(cell);
            for (int axis = 0; axis < 3 && grid.active.contains(node); ++axis) {
                const Vec3 centre = m_box.toMetres(faceCentre(cell, axis));
                const float share
                    = saturate(0.5f - (m_region.distance(centre) - m_swell) / m_box.cell);
                if (share > 0)
                    visit(node, axis, centre, share);
            }
        });
    }

private:
    const Region& m_region;
    const GridBox& m_box;
    float m_swell;
    Bounds m_bounds;
};

} // namespace tw::flip
