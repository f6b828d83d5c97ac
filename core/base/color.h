#pragma once

#include "core/base/vec3.h"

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

/// In proportion to light. Shaders encode with a square root, so this squares.
inline Vec3 linear(Color color)
{
    return channelsOf(color) * channelsOf(color);
}

} // namespace tw
