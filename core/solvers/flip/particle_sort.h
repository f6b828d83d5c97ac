#pragma once

#include "core/numerics/layout.h"
#include "core/particles/particle_set.h"

namespace tw::flip {

/// Planes of bins that one task sorts and transfers. Tasks two apart then never share a node.
constexpr int planesPerSlab = 2;

/// The bit of `Bins::Row::blocks` for a node.
inline uint64_t blockBit(int x)
{
    return uint64_t(1) << (x / 8 % 64);
}

/// Where the sorted particles are.
struct Bins {
    struct Row {
        int begin = 0, end = 0; ///< Particles.
        int lowX = 0, highX = 0; ///< The first and last bin that holds any.
        /// The blocks along x that its particles reach, with the margin. In a grid that is over 64
        /// blocks long, they share the bits.
        uint64_t blocks = 0;
    };
    struct Slab {
        std::vector<int32_t> members, binEnd;
        std::vector<int32_t> surplus; ///< Those beyond three times what a bin holds.
        int begin = 0, count = 0;
    };
    struct KeyRange {
        int32_t low, high;
    };

    int margin = 0; ///< Nodes that are active beyond those that a particle touches. Up to 2.
    std::vector<Row> rows; ///< By y + z * cells.y.
    std::vector<Slab> slabs;
    std::vector<int32_t> keys;
    std::vector<KeyRange> chunkKeys;
    std::vector<int32_t> order;
};

/// A stable counting sort by bin, so the order is the same however the work is shared out.
void sortByCell(ParticleSet& particles, Bins& bins, const Layout& layout);

/// Makes `blocks` cover every node that a particle touches, and the margin.
void findActiveBlocks(BlockSet& blocks, const Bins& bins, const Layout& layout);

} // namespace tw::flip
