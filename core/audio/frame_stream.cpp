#include "core/audio/frame_stream.h"

namespace tw::audio {
namespace {

constexpr double longestWait = 0.15, grainSeconds = 0.06;

} // namespace

void FrameStream::add(const Frame& frame, double seconds)
{
    Frame heard{frame.index, frame.time, frame.tank, {}, {}, {}};
    for (const DomainFrame& domain : frame.domains)
        heard.domains.push_back({.sounds = domain.sounds});
    while (!m_waiting.empty() && m_secondsWaiting > longestWait) {
        m_secondsWaiting -= m_waiting.front().seconds;
        m_waiting.pop_front();
    }
    m_waiting.push_back({std::move(heard), seconds});
    m_secondsWaiting += seconds;
}

void FrameStream::play(const Frame& frame, double seconds)
{
    const std::lock_guard lock(m_mutex);
    // Frames of still water would only keep the device awake.
    if (!m_waiting.empty() || !m_synthesiser.isSilent() || isAudible(frame, m_listener))
        add(frame, seconds);
}

void FrameStream::touch(const Frame& frame)
{
    const std::lock_guard lock(m_mutex);
    m_waiting.clear();
    m_secondsWaiting = 0;
    add(frame, grainSeconds);
}

void FrameStream::setListener(const Listener& listener)
{
    const std::lock_guard lock(m_mutex);
    m_listener = listener;
}

void FrameStream::setVolume(float volume)
{
    const std::lock_guard lock(m_mutex);
    m_synthesiser.setVolume(volume);
}

void FrameStream::pull(Sample* samples, int count)
{
    const std::lock_guard lock(m_mutex);
    while (count > 0) {
        if (m_untilNext == 0 && !m_waiting.empty()) {
            const Waiting& next = m_waiting.front();
            m_synthesiser.hear(next.frame, m_listener, next.seconds);
            m_untilNext = std::max(int(next.seconds * sampleRate + 0.5), 1);
            m_secondsWaiting -= next.seconds;
            m_waiting.pop_front();
        }
        const int length = m_untilNext > 0 ? std::min(count, m_untilNext) : count;
        m_synthesiser.render(samples, length);
        m_untilNext = std::max(m_untilNext - length, 0);
        samples += length;
        count -= length;
    }
}

bool FrameStream::isSilent() const
{
    const std::lock_guard lock(m_mutex);
    return m_waiting.empty() && m_synthesiser.isSilent();
}

bool isAudible(const Frame& frame, const Listener& listener)
{
    Synthesiser trial;
    trial.hear(frame, listener, 0);
    return !trial.isSilent();
}

} // namespace tw::audio
