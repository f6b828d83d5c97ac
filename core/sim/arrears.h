#pragma once

#include "core/sim/state_list.h"

namespace tw {

/// What each source owes of something that comes only in whole units, such as particles.
class Arrears {
public:
    /// Call once in each frame. What a source owes stays with it as others come and go.
    void follow(const std::vector<Source>& sources)
    {
        std::vector<uint64_t> ids;
        std::vector<double> owed;
        for (const Source& source : sources) {
            const size_t same = ids.size(); // Where it usually is.
            const auto known
                = same < m_ids.size() && m_ids[same] == source.id
                      ? same
                      : size_t(std::find(m_ids.begin(), m_ids.end(), source.id) - m_ids.begin());
            ids.push_back(source.id);
            owed.push_back(known < m_owed.size() ? m_owed[known] : 0.5);
        }
        m_ids.swap(ids);
        m_owed.swap(owed);
    }

    /// The fraction of a unit that is owed, by the source's place in that frame.
    double owed(size_t source) const { return m_owed[source]; }
    /// Adds to that, and returns the whole units that have come due.
    double pay(size_t source, double more)
    {
        const double due = m_owed[source] + more, whole = std::floor(due);
        m_owed[source] = due - whole;
        return whole;
    }

    void list(StateList& state)
    {
        state.array("sources.id", m_ids).unhashed();
        state.array("sources.owed", m_owed).within(0, 1);
    }

private:
    std::vector<uint64_t> m_ids;
    std::vector<double> m_owed;
};

} // namespace tw
