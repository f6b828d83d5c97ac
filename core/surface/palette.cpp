#include "core/surface/palette.h"

#include "core/sim/frame.h"

namespace tw {

Palette paletteOf(const Look& look)
{
    const Look ocean;
    const Palette palettes[] = {{ocean.deepColor, ocean.shallowColor, ocean.foamColor},
                                {{0x055a6e}, {0x2fd0bd}, {0xfffdf0}},
                                {{0x14282f}, {0x4f7d7a}, {0xe6eeea}},
                                {{0x111c38}, {0x55749f}, {0xf5ecd7}},
                                {look.deepColor, look.shallowColor, look.foamColor}};
    return palettes[size_t(look.palette)];
}

float foamSpeed(const Bounds& domain)
{
    return 0.42f * std::sqrt(standardGravity * largest(domain.size())); // Tuned by eye.
}

} // namespace tw
