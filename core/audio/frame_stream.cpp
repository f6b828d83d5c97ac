#include "core/audio/frame_stream.h"

namespace tw::audio {
namespace {

constexpr double longestWait = 0.15, grainSeconds = 0.06;

} // namespace

void FrameStream::add(const Frame& frame, double seconds, bool cutsIn)
{
    if (m_added - m_taken == m_ring.size())
        return; // The device has stopped.
    Waiting& slot = m_ring[m_added % m_ring.size()]
        = {{frame.index, frame.time, frame.tank, {}, {}, {}}, m_listener, seconds, cutsIn};
    for (const DomainFrame& domain : frame.domains)
        slot.frame.domains.push_back({.sounds = domain.sounds});
    ++m_added;
}

void FrameStream::play(const Frame& frame, double seconds)
{
    const std::lock_guard lock(m_addingMutex);
    // Frames of still water would only keep the device awake.
    if (!isSilent() || isAudible(frame, m_listener))
        add(frame, seconds, false);
}

void FrameStream::touch(const Frame& frame)
{
    const std::lock_guard lock(m_addingMutex);
    add(frame, grainSeconds, true);
}

void FrameStream::setListener(const Listener& listener)
{
    const std::lock_guard lock(m_addingMutex);
    m_listener = listener;
}

void FrameStream::setVolume(float volume)
{
    m_volume = volume;
}

// It stays in the ring until `m_taken` passes it.
const FrameStream::Waiting* FrameStream::next()
{
    size_t first = m_added;
    if (first == m_taken)
        return nullptr;
    const auto at = [&](size_t index) -> const Waiting& { return m_ring[index % m_ring.size()]; };
    for (double later = at(--first).seconds;
         first != m_taken && !at(first).cutsIn && later <= longestWait;)
        later += at(--first).seconds;
    m_taken = first;
    return &at(first);
}

void FrameStream::pull(Sample* samples, int count)
{
    m_synthesiser.setVolume(m_volume);
    while (count > 0) {
        if (const Waiting* waiting = m_untilNext == 0 ? next() : nullptr) {
            m_synthesiser.hear(waiting->frame, waiting->listener, waiting->seconds);
            m_untilNext = std::max(int(waiting->seconds * sampleRate + 0.5), 1);
            m_isSounding = true;
            ++m_taken;
        }
        const int length = m_untilNext > 0 ? std::min(count, m_untilNext) : count;
        m_synthesiser.render(samples, length);
        m_untilNext = std::max(m_untilNext - length, 0);
        samples += length;
        count -= length;
    }
    m_isSounding = !m_synthesiser.isSilent();
}

bool FrameStream::isSilent() const
{
    return m_added == m_taken && !m_isSounding;
}

bool isAudible(const Frame& frame, const Listener& listener)
{
    Synthesiser trial;
    trial.hear(frame, listener, 0);
    return !trial.isSilent();
}

} // namespace tw::audio
