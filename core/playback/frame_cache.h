#pragma once

#include "core/sim/frame.h"

#include <list>
#include <map>

namespace tw {

/// An inclusive range of frames.
struct FrameRange {
    int first = 0, last = 0;

    bool operator==(const FrameRange&) const = default;
};

/// Keeps the most recently used frames that fit in a budget.
class FrameCache {
public:
    explicit FrameCache(size_t budget)
        : m_budget(budget)
    {
    }

    /// Null if it is not there. Counts as a use.
    FramePtr find(int index);
    bool contains(int index) const { return m_frames.count(index) > 0; }
    void insert(const FramePtr& frame);
    void dropFrom(int index);

    size_t bytes() const { return m_bytes; }
    /// Whether one more frame like the last would push another out.
    bool full() const { return m_bytes + m_lastBytes > m_budget; }
    std::vector<FrameRange> ranges() const;

private:
    struct Entry {
        FramePtr frame;
        std::list<int>::iterator age;
    };

    void erase(int index);

    size_t m_budget, m_bytes = 0, m_lastBytes = 0;
    std::map<int, Entry> m_frames;
    std::list<int> m_oldestFirst;
    std::map<uint64_t, int> m_layerUses; ///< By revision. Sleeping frames share their layers.
};

} // namespace tw
