#pragma once

#include "core/base/pose.h"
#include "core/sim/look.h"

namespace tw {

struct Palette {
    Color deep, shallow, foam;
};

Palette paletteOf(const Look& look);

/// m/s at which a domain's water is all foam: a fixed Froude number, so it suits any size.
float foamSpeed(const Bounds& domain);

} // namespace tw
