#pragma once

#include "core/base/vec3.h"

#include <cstdint>

namespace tw {

/// Light from 0 to 65408 in four bytes: three mantissas of nine bits and one exponent, as OpenGL's
/// RGB9_E5 has them.
struct SharedExponent {
    /// What is negative or NaN becomes 0.
    static SharedExponent of(Vec3 light)
    {
        for (int i = 0; i < 3; ++i)
            light[i] = light[i] > 0 ? std::min(light[i], 65408.0f) : 0;
        int exponent = 0;
        std::frexp(std::max(largest(light), 0x1p-16f), &exponent);
        const float scale = std::ldexp(1.0f, 9 - exponent);
        const auto mantissa
            = [&](float value) { return std::min(uint32_t(value * scale + 0.5f), 511U); };
        return {mantissa(light.x) | mantissa(light.y) << 9 | mantissa(light.z) << 18
                | uint32_t(exponent + 15) << 27};
    }

    Vec3 light() const
    {
        return Vec3{float(bits & 511), float(bits >> 9 & 511), float(bits >> 18 & 511)}
               * (float(1U << (bits >> 27)) * 0x1p-24f);
    }

    uint32_t bits = 0;
};

} // namespace tw
