#pragma once

#include "core/sim/frame.h"

namespace tw {

/// Reservoir sampling: a fair sample of the events that are offered, by the lowest random lots.
class EventReservoir {
public:
    void offer(const SoundEvent& event, float lot)
    {
        const size_t slot
            = m_count < mostOfAKind
                  ? m_count++
                  : size_t(std::max_element(m_lots.begin(), m_lots.end()) - m_lots.begin());
        if (lot < m_lots[slot] || m_events[slot].energy == 0) {
            m_lots[slot] = lot;
            m_events[slot] = event;
        }
    }
    void merge(const EventReservoir& other)
    {
        for (size_t i = 0; i < other.m_count; ++i)
            offer(other.m_events[i], other.m_lots[i]);
    }
    void appendTo(std::vector<SoundEvent>& events) const
    {
        events.insert(events.end(), m_events.begin(), m_events.begin() + ptrdiff_t(m_count));
    }

private:
    static constexpr size_t mostOfAKind = 10;

    size_t m_count = 0;
    std::array<float, mostOfAKind> m_lots{};
    std::array<SoundEvent, mostOfAKind> m_events{};
};

} // namespace tw
