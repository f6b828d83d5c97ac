#pragma once

#include "core/base/hash.h"
#include "core/base/vec3.h"

namespace tw {

/// From 0 to 1, and unrelated to that of any other point or seed.
inline float lattice(int x, int y, int seed)
{
    return float(scramble(uint64_t(x + 4099 * y) + (uint64_t(seed) << 32)) >> 40) * 0x1p-24f;
}

/// From 0 to 1. It repeats when u or v, which are not negative, grows by 1.
inline float noise(float u, float v, int across, int down, int seed)
{
    const float x = u * float(across), y = v * float(down);
    const int i = int(x), j = int(y);
    const float s = smoothStep(0, 1, x - float(i));
    const auto row = [&](int at) {
        return mix(lattice(i % across, at % down, seed), lattice((i + 1) % across, at % down, seed),
                   s);
    };
    return mix(row(j), row(j + 1), smoothStep(0, 1, y - float(j)));
}

} // namespace tw
