#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace tw {

/// Sets of numbers from 0 that have been joined to one another, by union-find.
class DisjointSets {
public:
    explicit DisjointSets(size_t count)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// Either may be -1, for what joins nothing.
    void join(int a, int b)
    {
        if (a >= 0 && b >= 0)
            m_parents[size_t(std::max(of(a), of(b)))] = std::min(of(a), of(b));
    }
    /// The least of its set.
    int of(int item)
    {
        while (m_parents[size_t(item)] != item)
            item = m_parents[size_t(item)] = m_parents[size_t(m_parents[size_t(item)])];
        return item;
    }

private:
    std::vector<int> m_parents;
};

} // namespace tw
