#pragma once

#include "core/audio/synthesiser.h"

#include <QByteArray>

namespace tw::test {

using Samples = std::vector<audio::Sample>;

inline Samples samplesIn(const QByteArray& bytes)
{
    Samples samples(size_t(bytes.size()) / sizeof(audio::Sample));
    std::copy_n(bytes.data(), samples.size() * sizeof(audio::Sample),
                reinterpret_cast<char*>(samples.data()));
    return samples;
}

inline Samples between(const Samples& samples, double fromSeconds, double toSeconds)
{
    const auto at = [&](double seconds) {
        return samples.begin()
               + ptrdiff_t(std::min(seconds * audio::sampleRate, double(samples.size())));
    };
    return {at(fromSeconds), at(toSeconds)};
}

/// RMS in dBFS, and no less than -120, of one channel or by default of both.
inline double levelOf(const Samples& samples, int channel = -1)
{
    double sum = 0;
    for (const audio::Sample& sample : samples)
        for (const int side : {std::max(channel, 0), channel == 0 ? 0 : 1})
            sum += double(sample[size_t(side)]) * sample[size_t(side)] / 2;
    return 10 * std::log10(sum / double(samples.size()) / 32768 / 32768 + 1e-12);
}

/// As a share of full scale.
inline double peakOf(const Samples& samples)
{
    int peak = 0;
    for (const audio::Sample& sample : samples)
        peak = std::max({peak, std::abs(sample[0]), std::abs(sample[1])});
    return peak / 32768.0;
}

} // namespace tw::test
