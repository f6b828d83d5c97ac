#pragma once

#include "core/numerics/layout.h"

#include <span>

namespace tw {

/// The connected components of a grid's cells, by union-find over runs of cells along x.
struct Components {
    struct Run {
        int first, length;
    };
    struct Component {
        std::vector<Run> runs; ///< In the order of the grid.
        int cells = 0;
        int top = 0; ///< A cell that none is higher than.

        void subtractMean(Floats& field) const;
    };

    /// `members` is non-zero for the cells that count, which all lie in `blocks`. Those are in the
    /// order of the grid. Two cells are joined where `open` is not zero on the face between them.
    /// Components are in the order of their first cells.
    void find(const Layout& layout, std::span<const Block> blocks, std::span<const uint8_t> members,
              const Floats* open);

    Staggered<int32_t> labels; ///< For each member, its component.
    std::vector<Component> list;
};

} // namespace tw
