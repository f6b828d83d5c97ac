#pragma once

#include "core/audio/voice.h"
#include "core/sim/frame.h"

namespace tw::audio {

/// Where sounds are heard from.
struct Listener {
    Bounds tank{{}, {1, 1, 1}}; ///< Its sides are hard left and right, and its size sets the level.
    Vec3 right{1, 0, 0}; ///< A unit vector in the world.
};

/// Left and right, as in a WAV file.
using Sample = std::array<int16_t, 2>;

/// Turns frames into sound. The samples depend only on the frames and on when they are heard.
///
/// Every sound swells from silence and dies away by itself, so frames may stop, skip or repeat
/// without a click.
class Synthesiser {
public:
    /// After this it never allocates.
    Synthesiser();

    /// The frame sounds for the next `seconds`.
    void hear(const Frame& frame, const Listener& listener, double seconds);
    /// From 0 to 1, reached within a few hundredths of a second.
    void setVolume(float volume) { m_wantedVolume = saturate(volume); }

    void render(Sample* samples, int count);
    bool isSilent() const { return m_voices.empty() && m_washLeft == 0 && m_wash.level == 0; }

private:
    struct Wash {
        float level = 0, place = 0;
    };

    void renderBlock(Sample* samples, int count);
    void addWash(Stereo* samples, int count);
    void retuneWash();

    std::vector<Voice> m_voices;
    Wash m_wash, m_wantedWash;
    int m_washLeft = 0; ///< Samples until it starts to fade.
    int m_untilRetuned = 0;
    std::array<NoiseBand, 2> m_body, m_hiss;
    Stereo m_offset{}, m_swell{1, 1}, m_wantedSwell{1, 1};
    float m_volume = 1, m_wantedVolume = 1;
    Random m_random{1};
};

} // namespace tw::audio
