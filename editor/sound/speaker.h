#pragma once

#include "core/audio/frame_stream.h"

#include <QThread>

namespace tw {

/// Plays frames on the default audio output, and follows it when it changes. The device has a
/// thread of its own, since a busy interface would break the sound up, and is open only while there
/// is something to hear. Without one, nothing happens.
class Speaker {
public:
    Speaker();
    ~Speaker();

    // Any thread may call these.
    void play(const Frame& frame, double seconds);
    void touch(const Frame& frame);
    void setListener(const audio::Listener& listener) { m_stream.setListener(listener); }
    /// From 0 to 1, in amplitude.
    void setVolume(float volume);

private:
    class Output;

    void wake();

    audio::FrameStream m_stream;
    std::atomic<bool> m_awake = false, m_muted = false;
    QThread m_thread;
    Output* m_output; ///< Lives and dies on that thread.
};

} // namespace tw
