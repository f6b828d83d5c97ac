#include "core/render/diagnostics.h"

#include "core/base/wording.h"
#include "core/render/frame_view.h"

namespace tw {

Legend legendOf(Diagnostic diagnostic, const Scenery& scenery)
{
    if (scenery.domains.empty())
        return {};
    const Bounds bounds = scenery.bounds();
    switch (diagnostic) {
    case Diagnostic::None:
        break;
    case Diagnostic::Speed:
    case Diagnostic::Velocity:
        return {"m/s", 0, float(roundStep(foamSpeed(bounds) / (scenery.isOutdoors() ? 6 : 1)))};
    case Diagnostic::Pressure:
        return {"Pa", 0, float(roundStep(0.2f * 9810 * bounds.size().y))};
    case Diagnostic::Density:
        return {"", 0, 16};
    case Diagnostic::Grid: {
        const auto finer = [](const GridBox& a, const GridBox& b) { return a.cell < b.cell; };
        const auto ends
            = std::minmax_element(scenery.domains.begin(), scenery.domains.end(), finer);
        return {"m", ends.first->cell, ends.second->cell};
    }
    case Diagnostic::Solids:
        return {"%", 0, 100};
    }
    return {};
}

Color legendColor(float share)
{
    constexpr Color stops[] = {{0x3b2a8c}, {0x2f6fc0}, {0x1fb0a8}, {0x9ad64a}, {0xfff06a}};
    const float place = saturate(share) * 3.999f;
    const auto stop = size_t(place);
    const render::Rgba bytes = render::toRgba(
        mix(channelsOf(stops[stop]), channelsOf(stops[stop + 1]), place - float(stop)), 1);
    return {uint32_t(bytes[0] << 16 | bytes[1] << 8 | bytes[2])};
}

} // namespace tw
