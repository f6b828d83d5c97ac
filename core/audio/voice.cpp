#include "core/audio/voice.h"

#include "core/base/exact_math.h"

namespace tw::audio {
namespace {

// The coefficient that makes two chained integrators go round at this pitch.
float turnFor(float hertz)
{
    return float(2 * sinDegrees(180.0 * std::clamp(hertz, 10.0f, 7000.0f) / sampleRate));
}

float keptEachSample(float timeConstant)
{
    return 1 - 1 / (1 + timeConstant * sampleRate);
}

} // namespace

Stereo panned(float place)
{
    const float right = 0.5f + 0.45f * std::clamp(place, -1.0f, 1.0f);
    return {std::sqrt(1 - right), std::sqrt(right)};
}

void NoiseBand::tune(float hertz, float sharpness)
{
    m_step = turnFor(hertz);
    m_damping = 1 / std::max(sharpness, 0.8f); // Any wider, and high bands would be unstable.
    m_drive = std::sqrt(6 * m_damping / m_step);
}

Voice::Voice(const Recipe& recipe, float place, int delay, uint64_t seed)
    : m_gains(panned(place))
    , m_delay(delay)
    , m_tone(recipe.tone)
    , m_noise(recipe.noise)
    , m_turn(turnFor(recipe.pitch))
    , m_turnGrowth(m_turn * recipe.glide / sampleRate)
    , m_decay(keptEachSample(recipe.decay))
    , m_release(keptEachSample(recipe.attack))
    , m_random(seed)
{
    m_band.tune(recipe.brightness, 1.3f);
}

void Voice::addTo(Stereo* samples, int count)
{
    const int first = std::min(m_delay, count);
    m_delay -= first;
    for (int i = first; i < count && !finished(); ++i) {
        m_sine += m_turn * m_cosine;
        m_cosine -= m_turn * m_sine;
        m_turn = std::min(m_turn + m_turnGrowth, 1.5f);
        m_envelope *= m_decay;
        m_held = m_held > 1e-6f ? m_held * m_release : 0;
        const float noise = m_noise > 0 ? m_noise * m_band.next(m_random) : 0;
        const float value = (m_tone * m_sine + noise) * m_envelope * (1 - m_held);
        samples[i][0] += value * m_gains[0];
        samples[i][1] += value * m_gains[1];
    }
}

} // namespace tw::audio
