#include "core/numerics/layout.h"

#include "core/base/parallel.h"

namespace tw {

void BlockSet::rebuild(FunctionRef<void()> choose)
{
    m_previous.swap(m_blocks);
    m_blocks.clear();
    for (const Block& block : m_previous)
        m_member[size_t(block.index / 8)] = 0;
    choose();
    std::erase_if(m_previous, [&](const Block& block) { return contains(block.index); });
    for (Floats* field : m_fields) {
        const size_t width = field->size() / m_layout.size();
        for (const Block& block : m_previous)
            // Writing zeros over zeros would take up pages that have never been used.
            if (float* first = field->data() + width * size_t(block.index);
                !m_wasAll || std::any_of(first, first + 8 * width, [](float value) {
                    return value != 0 || std::signbit(value);
                }))
                std::fill_n(first, 8 * width, 0.0f);
    }
    m_wasAll = false;
}

CellBox BlockSet::bounds() const
{
    if (m_blocks.empty())
        return {};
    Int3 low = m_blocks[0].at, high = low;
    for (const Block& block : m_blocks) {
        low = {std::min(low.x, block.at.x), std::min(low.y, block.at.y),
               std::min(low.z, block.at.z)};
        high = {std::max(high.x, block.at.x), std::max(high.y, block.at.y),
                std::max(high.z, block.at.z)};
    }
    return {low, high + Int3{8, 1, 1}};
}

void BlockSet::addAll()
{
    m_wasAll = true;
    const Int3 cells = m_layout.cells;
    forEachIn({}, {cells.x / 8 + 1, cells.y + 1, m_layout.isFlat() ? 1 : cells.z + 1},
              [&](Int3 at) {
                  add({8 * at.x, at.y, at.z});
              });
}

void forEachBlock(const std::vector<Block>& blocks, FunctionRef<void(const Block&)> visit)
{
    const size_t each = std::clamp<size_t>(blocks.size() / 64, 8, 64);
    parallelForRanges(blocks.size(), each, [&](size_t first, size_t end) {
        for (size_t k = first; k < end; ++k)
            visit(blocks[k]);
    });
}

} // namespace tw
