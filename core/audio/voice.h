#pragma once

#include "core/base/random.h"

#include <array>

namespace tw::audio {

constexpr int sampleRate = 48000;

/// Left and right, at a full scale of 1.
using Stereo = std::array<float, 2>;

/// Equal-power gains for a place from -1 (left) to 1.
Stereo panned(float place);

/// Hz at which a bubble of air in water rings, after Minnaert.
inline float bubblePitch(float radius)
{
    return 3.26f / radius;
}

/// White noise through a two-pole band-pass filter. Its RMS is about 1 at any setting.
class NoiseBand {
public:
    void tune(float hertz, float sharpness);
    float next(Random& random)
    {
        m_low += m_step * m_band;
        m_band += m_step * (random.between(-m_drive, m_drive) - m_low - m_damping * m_band);
        return m_band;
    }

private:
    float m_step = 0, m_damping = 1, m_drive = 0, m_low = 0, m_band = 0;
};

/// One short sound: a gliding tone and a band of noise, which swell from silence and die away.
class Voice {
public:
    struct Recipe {
        float tone = 0, pitch = 0; ///< Amplitude and Hz.
        float glide = 0; ///< The share of its pitch that the tone gains in a second.
        float noise = 0, brightness = 1000; ///< RMS and Hz.
        float attack = 0.001f, decay = 0.01f; ///< Time constants in seconds.
    };

    Voice(const Recipe& recipe, float place, int delay, uint64_t seed);

    void addTo(Stereo* samples, int count);
    bool finished() const { return m_envelope * (m_tone + m_noise) < 1e-5f; }

private:
    Stereo m_gains;
    int m_delay;
    float m_tone, m_noise;
    float m_turn, m_turnGrowth, m_sine = 0, m_cosine = 1;
    float m_envelope = 1, m_held = 1, m_decay, m_release;
    NoiseBand m_band;
    Random m_random;
};

} // namespace tw::audio
