#pragma once

#include <cstdint>

namespace tw {

/// sRGB, as 0xrrggbb.
struct Color {
    uint32_t rgb = 0;

    bool operator==(const Color&) const = default;
};

} // namespace tw
