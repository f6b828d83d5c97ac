#pragma once

#include "core/base/color.h"

namespace tw {

/// How a scene is painted, lit and photographed. Nothing here reaches the water.
struct Look {
    enum class Style { Painted, Clear };
    enum class Palette { Ocean, Lagoon, Storm, Ink, Custom };
    enum class Sun { Afternoon, Noon, Dusk, Night };
    enum class Lens { Miniature, Gentle, Plain };
    enum class Ink { Glow, Grey };

    Style style = Style::Painted;
    Palette palette = Palette::Ocean;
    Color deepColor{0x0a2c70}, shallowColor{0x2596c4}, foamColor{0xf6fbff}; ///< If it is custom.
    float strokeSize = 1, foam = 1;
    Ink ink = Ink::Glow;
    float sparkle = 1;

    Sun sun = Sun::Afternoon;
    float sunHeading = -38, sunElevation = 46; ///< Degrees, as for a camera.
    float sunStrength = 1;

    Lens lens = Lens::Miniature;
    float blur = 1, saturation = 1, vignette = 1; ///< Times what the lens has.
};

} // namespace tw
