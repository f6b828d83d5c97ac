#include "core/geometry/hull_lines.h"

#include "core/base/exact_math.h"
#include "core/base/vec3.h"

namespace tw {

HullLines::HullLines(const std::vector<Section>& sections, float hullLength, float hullHalfBeam,
                     float hullDepth, float rakeDegrees)
    : length(hullLength)
    , halfBeam(hullHalfBeam)
    , depth(hullDepth)
    , overhang(
          std::min(0.3f * length, depth * float(sinDegrees(rakeDegrees) / cosDegrees(rakeDegrees))))
    , loft(sections, length, halfBeam, depth)
{
}

float HullLines::loftX(float x, float y) const
{
    const float fore = saturate(2 * x / length - 1);
    return x + overhang * (1 - y / depth) * fore * (2 - fore);
}

float HullLines::rakedX(float xOnLoft, float y) const
{
    float x = xOnLoft;
    for (int step = 0; step < 12; ++step)
        x -= 0.6f * (loftX(x, y) - xOnLoft);
    return x;
}

float HullLines::halfBreadthAt(float x, float y) const
{
    if (x < 0 || loftX(x, y) > length)
        return 0;
    const Loft::Station station = loft.stationAt(loftX(x, y));
    for (size_t p = station.size() - 1; p > 0; --p)
        if (const Loft::Point a = station[p - 1], b = station[p]; a.y <= y && y < b.y)
            return mix(a.z, b.z, (y - a.y) / (b.y - a.y));
    return 0;
}

double HullLines::displacement(float draft) const
{
    constexpr int columns = 120, layers = 40;
    double sum = 0;
    for (int column = 0; column < columns; ++column)
        for (int layer = 0; layer < layers; ++layer)
            sum += halfBreadthAt((float(column) + 0.5f) * length / columns,
                                 (float(layer) + 0.5f) * draft / layers);
    return 2 * sum * length * draft / (columns * layers);
}

} // namespace tw
