#pragma once

#include "core/base/hash.h"
#include "core/base/vec3.h"

namespace tw {

/// A seeded sequence that is the same everywhere, which the standard distributions are not.
/// Draw each number in its own statement or inside braces: arguments have no fixed order.
class Random {
public:
    explicit Random(uint64_t seed)
        : m_state(scramble(seed))
    {
    }

    float between(float low, float high)
    {
        m_state += 0x9e3779b97f4a7c15;
        return mix(low, high, float(scramble(m_state) >> 40) * 0x1p-24f);
    }

    Vec3 inCube(float reach)
    {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

private:
    uint64_t m_state;
};

/// Point n of a sequence that covers the unit cube evenly from its very start (Roberts's R3).
Vec3 evenPoint(uint32_t n);

} // namespace tw
