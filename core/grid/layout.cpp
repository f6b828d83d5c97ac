#include "core/grid/layout.h"

namespace tw {

void BlockSet::restart()
{
    m_previous.swap(m_blocks);
    m_blocks.clear();
    for (const Block& block : m_previous)
        m_member[size_t(block.index / 8)] = 0;
}

void BlockSet::addAll()
{
    const Int3 cells = m_layout.cells;
    forEachIn({}, {cells.x / 8 + 1, cells.y + 1, m_layout.isFlat() ? 1 : cells.z + 1},
              [&](Int3 at) {
                  add({8 * at.x, at.y, at.z});
              });
}

void BlockSet::clearDeparted(std::initializer_list<Floats*> arrays) const
{
    for (const Block& block : m_previous) {
        if (contains(block.index))
            continue;
        for (Floats* array : arrays) {
            const size_t width = array->size() / m_layout.size();
            std::fill_n(array->data() + width * size_t(block.index), 8 * width, 0.0f);
        }
    }
}

void BlockSet::clearDeparted(std::initializer_list<FaceField*> fields) const
{
    for (FaceField* field : fields)
        clearDeparted({field->data(), &(*field)[1], &(*field)[2]});
}

} // namespace tw
