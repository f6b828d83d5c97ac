#pragma once

#include "core/geometry/grid_box.h"
#include "core/numerics/interpolation.h"

namespace tw {

/// Where the surface's fields lie: at the centres of a domain's cells, and of a margin round it.
struct FieldGrid {
    FieldGrid() = default;
    explicit FieldGrid(const GridBox& domain)
        : box(domain)
        , margin{2, 2, domain.isSlice() ? 0 : 2}
        , layout(domain.isSlice() ? Layout::flat(domain.cells.x + 4, domain.cells.y + 4)
                                  : Layout(domain.cells + Int3::all(4)))
    {
    }

    /// Nodes count from the margin's corner.
    int indexOfCell(Int3 cell) const { return layout.index(cell + margin); }
    /// At a place in the domain's cells, no more than a cell beyond it.
    Trilinear at(Vec3 place) const { return {layout.stride, m_origin, place + Vec3::all(1.5f)}; }

    /// Calls visit(node, index, count) for each row of a box of nodes.
    template <class Visit>
    void forRows(const CellBox& nodes, Visit visit) const
    {
        forEachIn(nodes.low, {nodes.low.x + 1, nodes.high.y, nodes.high.z},
                  [&](Int3 node) { visit(node, layout.index(node), nodes.high.x - nodes.low.x); });
    }

    /// Replaces each value in a box with combine(before, own, after), along each axis in turn. At
    /// the ends of the box a value stands in for its missing neighbour.
    template <class Combine>
    void filter(Floats& field, const CellBox& nodes, Floats& spare, Combine combine) const
    {
        resizeField(spare, field.size());
        for (int axis = 0; axis < layout.axes(); ++axis) {
            const float* from = axis == 1 ? spare.data() : field.data();
            float* to = axis == 1 ? field.data() : spare.data();
            forRows(nodes, [&](Int3 node, int first, int count) {
                const int step = layout.stride[axis], last = first + count - 1;
                const int back = axis == 0 || node[axis] > nodes.low[axis] ? step : 0,
                          on = node[axis] + 1 < nodes.high[axis] ? step : 0;
                for (int i = first; i <= last; ++i)
                    to[i] = combine(from[i - back], from[i], from[i + on]);
                if (axis == 0) {
                    to[first] = combine(from[first], from[first], from[first + on]);
                    to[last] = combine(from[last - on], from[last], from[last]);
                }
            });
        }
        if (!layout.isFlat())
            forRows(nodes, [&](Int3, int first, int count) {
                std::copy_n(&spare[first], count, &field[first]);
            });
    }

    /// With `weight` for each neighbour: 1/4 is the binomial filter.
    void blur(Floats& field, const CellBox& nodes, Floats& spare, float weight) const
    {
        filter(field, nodes, spare, [weight](float before, float own, float after) {
            return own + weight * (before + after - 2 * own);
        });
    }

    /// Each value becomes the greatest of those round it.
    void dilate(Floats& field, const CellBox& nodes, Floats& spare) const
    {
        filter(field, nodes, spare, [](float before, float own, float after) {
            return std::max(own, std::max(before, after));
        });
    }

    GridBox box;
    Int3 margin;
    Layout layout;

private:
    int m_origin = layout.index({});
};

} // namespace tw
