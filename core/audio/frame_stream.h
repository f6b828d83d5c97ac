#pragma once

#include "core/audio/synthesiser.h"

#include <atomic>
#include <mutex>

namespace tw::audio {

/// Carries frames from the simulation's clock to a sound device's. One thread pulls, and never
/// waits or allocates. Any may make the other calls.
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
        Listener listener;
        double seconds = 0;
        bool cutsIn = false; ///< What came before it is dropped.
    };

    void add(const Frame& frame, double seconds, bool cutsIn);
    const Waiting* next();

    std::mutex m_addingMutex; ///< Never taken by `pull`.
    Listener m_listener;

    // A ring with one writer and one reader (Lamport 1983).
    std::array<Waiting, 128> m_ring;
    std::atomic<size_t> m_added = 0, m_taken = 0;
    std::atomic<float> m_volume = 1;
    std::atomic<bool> m_isSounding = false;

    int m_untilNext = 0; ///< Samples.
    Synthesiser m_synthesiser;
};

/// Whether a frame would be heard at all.
bool isAudible(const Frame& frame, const Listener& listener);

} // namespace tw::audio
