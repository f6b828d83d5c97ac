#include "core/geometry/loft.h"

#include "core/base/vec3.h"

namespace tw {
namespace {

constexpr int stationCount = 65;

// A cubic through (knots[i], values[i]) that never overshoots, so that a fair hull stays fair and a
// boxy one stays boxy.
float fairCurve(const std::vector<float>& knots, const std::vector<float>& values, float at)
{
    const size_t last = knots.size() - 1;
    const size_t i
        = size_t(std::upper_bound(knots.begin() + 1, knots.end() - 1, at) - knots.begin()) - 1;
    const auto chord
        = [&](size_t k) { return (values[k + 1] - values[k]) / (knots[k + 1] - knots[k]); };
    const auto slope = [&](size_t k) {
        const float before = chord(k > 0 ? k - 1 : 0), after = chord(std::min(k, last - 1));
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    };
    const float span = knots[i + 1] - knots[i], t = saturate((at - knots[i]) / span);
    return mix(values[i], values[i + 1], t * t * (3 - 2 * t))
           + span * t * (1 - t) * (slope(i) * (1 - t) - slope(i + 1) * t);
}

Loft::Station resample(const Section& section)
{
    std::vector<float> knots, zs, ys;
    for (const auto& point : section.points) {
        knots.push_back(float(knots.size()));
        zs.push_back(float(point[0]));
        ys.push_back(float(point[1]));
    }
    Loft::Station station{};
    for (int p = 0; p < Loft::pointsPerStation; ++p) {
        const float at = knots.back() * float(p) / (Loft::pointsPerStation - 1);
        station[p] = {fairCurve(knots, zs, at), fairCurve(knots, ys, at)};
    }
    return station;
}

} // namespace

Loft::Loft(const std::vector<Section>& sections, float length, float halfBeam, float depth)
    : m_spacing(length / (stationCount - 1))
    , m_stations(stationCount)
{
    std::vector<float> knots;
    std::vector<Station> given;
    Point low{0, 1}, high{1e-3f, 0};
    for (const Section& section : sections) {
        knots.push_back(float(section.x));
        for (const Point& point : given.emplace_back(resample(section))) {
            low.y = std::min(low.y, point.y);
            high = {std::max(high.z, point.z), std::max(high.y, point.y)};
        }
    }
    for (int p = 0; p < pointsPerStation; ++p) {
        std::vector<float> zs, ys;
        for (const Station& station : given) {
            zs.push_back(station[p].z / high.z * halfBeam);
            ys.push_back((station[p].y - low.y) / std::max(high.y - low.y, 1e-3f) * depth);
        }
        for (int s = 0; s < stationCount; ++s) {
            const float at = mix(knots.front(), knots.back(), float(s) / (stationCount - 1));
            m_stations[s][p] = {fairCurve(knots, zs, at), fairCurve(knots, ys, at)};
        }
    }
}

Loft::Station Loft::stationAt(float x) const
{
    const float place = std::clamp(x / m_spacing, 0.0f, stationCount - 1.001f);
    const Station &a = m_stations[size_t(place)], &b = m_stations[size_t(place) + 1];
    const float t = place - std::floor(place);
    Station station;
    for (int p = 0; p < pointsPerStation; ++p)
        station[p] = {mix(a[p].z, b[p].z, t), mix(a[p].y, b[p].y, t)};
    return station;
}

Loft::Sample Loft::sample(float x, float y, float z) const
{
    const Station station = stationAt(x);
    // The outline runs out from the centre line to the keel, along the section, and on upward.
    const auto corner = [&](int p) {
        if (p < 0)
            return Point{0, station[0].y};
        return p < pointsPerStation ? station[p]
                                    : Point{station.back().z, station.back().y + 1e3f * m_spacing};
    };
    float least = 1e30f;
    int nearest = 0;
    Point away{};
    bool inside = false;
    for (int p = -1; p < pointsPerStation; ++p) {
        const Point a = corner(p), b = corner(p + 1);
        const Point edge{b.z - a.z, b.y - a.y}, offset{z - a.z, y - a.y};
        const float t = saturate((offset.z * edge.z + offset.y * edge.y)
                                 / (edge.z * edge.z + edge.y * edge.y + 1e-20f));
        const Point gap{offset.z - edge.z * t, offset.y - edge.y * t};
        if (const float square = gap.z * gap.z + gap.y * gap.y; square < least) {
            least = square;
            nearest = std::clamp(t > 0.5f ? p + 1 : p, 0, pointsPerStation - 1);
            away = gap;
        }
        if ((a.y > y) != (b.y > y) && (offset.z * edge.y < edge.z * offset.y) == (edge.y > 0))
            inside = !inside;
    }
    // Where the skin runs aslant, it is nearer than it is within the section.
    const size_t s = size_t(std::clamp(x / m_spacing, 0.0f, stationCount - 1.001f));
    const Point before = m_stations[s][nearest], after = m_stations[s + 1][nearest];
    const float drift = ((after.z - before.z) * away.z + (after.y - before.y) * away.y) / m_spacing;
    const float distance = least / std::sqrt(least + drift * drift + 1e-30f);
    return {inside ? -distance : distance, station.back(), station[0].y};
}

} // namespace tw
