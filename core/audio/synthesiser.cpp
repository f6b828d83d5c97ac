#include "core/audio/synthesiser.h"

namespace tw::audio {
namespace {

constexpr int blockLength = 256;
constexpr size_t mostVoices = 192;
constexpr float gravity = 9.81f;
constexpr float stillFroude = 0.012f; // Water slower than this is silent.

// Rises like `value` from 0, and never reaches `limit`.
float softened(float value, float limit)
{
    return value / std::sqrt(1 + value * value / (limit * limit));
}

// `strength` is the root of the event's energy against that of lifting all the water by the size
// of the tank, so that a scene is as loud at any scale.
Voice::Recipe recipeFor(const SoundEvent& event, float strength, Random& random)
{
    const float radius = std::max(event.radius, 1e-4f), chance = random.between(0, 1);
    if (event.kind == SoundEvent::Kind::Bubble) {
        // Damping and the rise in pitch follow van den Doel's model of liquid sounds.
        const float damping = 0.13f / radius + 0.0072f / (radius * std::sqrt(radius));
        const float size = std::sqrt(radius / 0.005f);
        return {.tone = softened(18 * strength, 0.14f) * size * (0.25f + chance * chance),
                .pitch = bubblePitch(radius),
                .glide = 0.1f * damping,
                .attack = 0.0006f,
                .decay = 1 / damping};
    }
    if (event.kind == SoundEvent::Kind::Drop) {
        const float level = softened(14 * strength, 0.07f) * (0.3f + chance);
        return {.tone = level,
                .pitch = bubblePitch(radius),
                .glide = 30,
                .noise = 0.6f * level,
                .brightness = 2500 + 3000 * chance,
                .attack = 0.0004f,
                .decay = 0.005f};
    }
    if (event.kind == SoundEvent::Kind::Boom) {
        const float loudness = softened(40 * strength, 0.7f);
        return {.tone = 0.6f * loudness,
                .pitch = std::clamp(190 / radius, 55.0f, 400.0f),
                .glide = -0.5f,
                .noise = 0.6f * loudness,
                .brightness = 260,
                .attack = 0.003f,
                .decay = std::clamp(0.1f * radius, 0.05f, 0.6f)};
    }
    // A wide patch thuds, and a small one smacks.
    const float level = softened(1.8f * std::sqrt(strength) * softened(400 * strength, 1), 0.3f)
                        * (0.45f + 0.8f * chance * chance);
    const float pitch = std::clamp(14 / radius, 60.0f, 400.0f) * random.between(0.8f, 1.25f);
    return {.tone = 0.5f * level,
            .pitch = pitch,
            .glide = 3,
            .noise = level,
            .brightness = pitch * 3.5f / random.between(0.14f, 1),
            .attack = 0.002f,
            .decay = random.between(0.015f, 0.045f)};
}

} // namespace

Synthesiser::Synthesiser()
{
    m_voices.reserve(mostVoices);
}

void Synthesiser::hear(const Frame& frame, const Listener& listener, double seconds)
{
    const Vec3 right = frame.tank.rotation.transposeTimes(listener.right);
    const float halfWidth = 0.5f * dot(abs(right), listener.tank.size()),
                size = largest(listener.tank.size());
    const auto placeOf
        = [&](Vec3 point) { return dot(point - listener.tank.middle(), right) / halfWidth; };
    float mass = 0, energy = 0, moment = 0;
    for (const DomainFrame& domain : frame.domains) {
        mass += domain.sounds.mass;
        energy += domain.sounds.kineticEnergy;
        moment += domain.sounds.kineticEnergy * placeOf(domain.sounds.middle);
    }
    // A trickle in a large tank is not as loud as a tankful.
    const float scale = std::max(mass, 0.02f * 1000 * listener.tank.size().x
                                           * listener.tank.size().y * listener.tank.size().z)
                        * gravity * size;
    const float froude = std::sqrt(2 * energy / scale);
    m_wantedWash = {softened(0.36f * std::max(froude - stillFroude, 0.0f), 0.07f),
                    energy > 0 ? moment / energy : 0};
    // A little longer than the frame, so that one which comes late leaves no gap.
    m_washLeft = m_wantedWash.level > 0 ? int((seconds + 0.03) * sampleRate) : 0;

    Random random(uint64_t(frame.index));
    for (const DomainFrame& domain : frame.domains) {
        for (const SoundEvent& event : domain.sounds.events) {
            const Voice::Recipe recipe = recipeFor(event, std::sqrt(event.energy / scale), random);
            const int delay = int(random.between(0, float(seconds)) * sampleRate);
            if (m_voices.size() < mostVoices)
                m_voices.emplace_back(recipe, placeOf(event.position), delay,
                                      Hasher().add(frame.index, delay, event.energy).value());
        }
    }
}

void Synthesiser::render(Sample* samples, int count)
{
    for (int done = 0; done < count; done += blockLength)
        renderBlock(samples + done, std::min(blockLength, count - done));
}

void Synthesiser::renderBlock(Sample* samples, int count)
{
    std::array<Stereo, blockLength> mixed{};
    addWash(mixed.data(), count);
    for (Voice& voice : m_voices)
        voice.addTo(mixed.data(), count);
    std::erase_if(m_voices, [](const Voice& voice) { return voice.finished(); });
    for (int i = 0; i < count; ++i) {
        m_volume = std::abs(m_wantedVolume - m_volume) > 1e-4f
                       ? mix(m_volume, m_wantedVolume, 0.002f)
                       : m_wantedVolume;
        for (size_t side = 0; side < 2; ++side) {
            // Tones that all start upward add up to an offset, so what is below 50 Hz is taken out.
            const float value = mixed[size_t(i)][side] - m_offset[side];
            m_offset[side] = std::abs(value) + std::abs(m_offset[side]) > 1e-9f
                                 ? m_offset[side] + 0.0065f * value
                                 : 0;
            samples[i][side] = int16_t(32767 * m_volume * softened(value, 0.89f));
        }
    }
}

// Water never hisses evenly: each side swells and changes colour at random, some 20 times a second.
void Synthesiser::retuneWash()
{
    m_untilRetuned = int(m_random.between(0.025f, 0.08f) * sampleRate);
    const float vigour = m_wash.level / 0.07f;
    for (size_t side = 0; side < 2; ++side) {
        m_body[side].tune(m_random.between(180, 420) * (1 + vigour), 1.4f);
        m_hiss[side].tune(m_random.between(1200, 2200) * (1 + vigour), 0.8f);
        m_wantedSwell[side] = m_random.between(0.6f, 1.35f);
    }
}

void Synthesiser::addWash(Stereo* samples, int count)
{
    constexpr float easing = 1 / (0.03f * sampleRate);
    for (int i = 0; i < count && (m_washLeft > 0 || m_wash.level > 0); ++i) {
        if (m_untilRetuned-- == 0)
            retuneWash();
        m_washLeft = std::max(m_washLeft - 1, 0);
        m_wash.level = m_washLeft > 0         ? mix(m_wash.level, m_wantedWash.level, easing)
                       : m_wash.level > 1e-5f ? m_wash.level * (1 - easing)
                                              : 0;
        m_wash.place = mix(m_wash.place, m_wantedWash.place, easing);
        const Stereo gains = panned(m_wash.place);
        const float hiss = 0.12f + 6 * m_wash.level;
        for (size_t side = 0; side < 2; ++side) {
            m_swell[side] = mix(m_swell[side], m_wantedSwell[side], 2 * easing);
            const float body = m_body[side].next(m_random);
            samples[i][side] += (body + hiss * m_hiss[side].next(m_random)) * m_swell[side]
                                * m_wash.level * gains[side];
        }
    }
}

} // namespace tw::audio
