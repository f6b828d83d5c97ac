#pragma once

#include "core/base/color.h"
#include <string>

namespace tw {

/// How a liquid's particles become a surface.
struct SurfaceSettings {
    int resolution = 2; ///< Voxels along a cell.
    float smoothing = 0.3f, dropSize = 1;
};

/// How a scene is painted, lit and photographed. Nothing here reaches the water.
struct Look : SurfaceSettings {
    enum class Style { Painted, Clear };
    enum class Palette { Ocean, Lagoon, Storm, Ink, Custom };
    enum class Sun { Afternoon, Noon, Dusk, Night };
    enum class Lens { Miniature, Gentle, Plain };
    enum class Ink { Glow, Grey };
    enum class Setting { Auto, Table, Sky, Studio };

    Style style = Style::Painted;
    Palette palette = Palette::Ocean;
    Color deepColor{0x0a2c70}, shallowColor{0x2596c4}, foamColor{0xf6fbff}; ///< If it is custom.
    float strokeSize = 1, foam = 1;
    float absorptionDepth = 0; ///< Metres, or 0 to suit the scene's size.
    float turbidity = 1;
    Ink ink = Ink::Glow;
    float sparkle = 1;

    Setting setting = Setting::Auto;
    Color studioColor{0xb9bcc2};
    std::string sky{}; ///< The path of a panorama.
    float skyHeading = 0; ///< Degrees.
    bool tankGlass = true, tankFloor = true;

    Sun sun = Sun::Afternoon;
    float sunHeading = -38, sunElevation = 46; ///< Degrees, as for a camera.
    float sunStrength = 1;

    Lens lens = Lens::Miniature;
    float blur = 1, saturation = 1, vignette = 1; ///< Times what the lens has.
    float exposure = 0; ///< Stops.
    float shutter = 0; ///< The share of a frame for which it is open.
};

} // namespace tw
