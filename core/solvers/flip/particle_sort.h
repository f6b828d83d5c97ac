#pragma once

#include "core/numerics/layout.h"
#include "core/particles/particle_set.h"

namespace tw::flip {

/// Planes of bins that one task sorts and transfers. Tasks two apart then never share a node.
constexpr int planesPerSlab = 2;

/// Where the sorted particles are.
struct Bins {
    struct Row {
        int begin = 0, end = 0; ///< Particles.
        int lowX = 0, highX = 0; ///< The first and last bin that holds any.
    };
    struct Slab {
        std::vector<int32_t> members, binEnd;
        std::vector<int32_t> surplus; ///< Those beyond three times what a bin holds.
        int begin = 0, count = 0;
    };
    struct KeyRange {
        int32_t low, high;
    };

    std::vector<Row> rows; ///< By y + z * cells.y.
    std::vector<Slab> slabs;
    std::vector<int32_t> keys;
    std::vector<KeyRange> chunkKeys;
    std::vector<int32_t> order;
};

/// A stable counting sort by bin, so the order is the same however the work is shared out.
void sortByCell(ParticleSet& particles, Bins& bins, const Layout& layout);

/// Makes `blocks` cover every node that a particle touches, and `margin` nodes more.
void findActiveBlocks(BlockSet& blocks, const Bins& bins, const Layout& layout, int margin);

} // namespace tw::flip
