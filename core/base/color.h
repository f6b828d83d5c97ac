#pragma once

#include "core/base/vec3.h"

#include <array>
#include <cstdint>

namespace tw {

/// sRGB, as 0xrrggbb.
struct Color {
    uint32_t rgb = 0;

    bool operator==(const Color&) const = default;
};

/// From 0 to 1, still encoded for the screen.
inline Vec3 channelsOf(Color color)
{
    return Vec3{float((color.rgb >> 16) & 255), float((color.rgb >> 8) & 255),
                float(color.rgb & 255)}
           / 255;
}

/// In proportion to light by the sRGB curve, as other programs expect it. Not for the water: it is
/// not the same on every platform.
inline Vec3 exactlyLinear(Vec3 encoded)
{
    for (int i = 0; i < 3; ++i)
        encoded[i] = encoded[i] < 0.04045f ? encoded[i] / 12.92f
                                           : std::pow((encoded[i] + 0.055f) / 1.055f, 2.4f);
    return encoded;
}

/// The reverse. NaN becomes 0.
inline std::array<uint8_t, 3> encodedBytes(Vec3 light)
{
    const auto byte = [](float value) {
        return uint8_t(255
                           * saturate(value >= 0.0031308f
                                          ? 1.055f * std::pow(value, 1 / 2.4f) - 0.055f
                                      : value > 0 ? 12.92f * value
                                                  : 0)
                       + 0.5f);
    };
    return {byte(light.x), byte(light.y), byte(light.z)};
}

/// In proportion to light. Shaders encode with a square root, so this squares.
inline Vec3 linear(Color color)
{
    return channelsOf(color) * channelsOf(color);
}

} // namespace tw
