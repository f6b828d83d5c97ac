#pragma once

#include "core/audio/synthesiser.h"

#include <deque>
#include <mutex>

namespace tw::audio {

/// Carries frames from the simulation's clock to a sound device's. Any thread may use it.
class FrameStream {
public:
    /// After the frames that are waiting. If the device falls behind, the oldest are dropped.
    void play(const Frame& frame, double seconds);
    /// A grain of one frame, in place of what is waiting, for scrubbing.
    void touch(const Frame& frame);
    void setListener(const Listener& listener);
    void setVolume(float volume);

    /// Always fills them all, with silence if need be.
    void pull(Sample* samples, int count);
    /// Whether nothing more will be heard until another frame comes.
    bool isSilent() const;

private:
    struct Waiting {
        Frame frame; ///< Without its layers.
        double seconds;
    };

    void add(const Frame& frame, double seconds);

    mutable std::mutex m_mutex;
    std::deque<Waiting> m_waiting;
    double m_secondsWaiting = 0;
    int m_untilNext = 0; ///< Samples.
    Listener m_listener;
    Synthesiser m_synthesiser;
};

/// Whether a frame would be heard at all.
bool isAudible(const Frame& frame, const Listener& listener);

} // namespace tw::audio
