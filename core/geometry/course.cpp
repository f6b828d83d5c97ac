#include "core/geometry/course.h"

namespace tw {
namespace {

constexpr size_t run = 16;
constexpr float mostStations = 8000;

std::vector<Vec3> smoothed(const std::vector<Vec3>& points)
{
    constexpr int pieces = 24;
    std::vector<Vec3> line{points.front()};
    for (size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec3 b = points[i], c = points[i + 1], a = i > 0 ? points[i - 1] : b * 2 - c,
                   d = i + 2 < points.size() ? points[i + 2] : c * 2 - b;
        const float before = std::sqrt(length(b - a)), own = std::sqrt(length(c - b)),
                    after = std::sqrt(length(d - c));
        const Vec3 leaving = c - b + ((b - a) / before - (c - a) / (before + own)) * own,
                   arriving = c - b + ((d - c) / after - (d - b) / (own + after)) * own;
        for (int k = 1; k <= pieces; ++k) {
            const float t = float(k) / pieces, s = 1 - t;
            line.push_back(mix(b, c, t * t * (3 - 2 * t)) + (leaving * s - arriving * t) * (t * s));
        }
    }
    return line;
}

} // namespace

Course::Course(const std::vector<Vec3>& points, float spacing)
{
    std::vector<Vec3> distinct;
    for (const Vec3 point : points)
        if (const Vec3 flat{point.x, 0, point.z};
            distinct.empty() || length(flat - distinct.back()) > 0.01f * spacing)
            distinct.push_back(flat);
    if (distinct.size() < 2)
        return;
    const std::vector<Vec3> line = smoothed(distinct);
    std::vector<float> reached{0};
    for (size_t i = 1; i < line.size(); ++i)
        reached.push_back(reached.back() + length(line[i] - line[i - 1]));
    const auto steps = size_t(std::clamp(reached.back() / spacing, 1.0f, mostStations));
    m_step = reached.back() / float(steps);
    for (size_t n = 0, i = 1; n <= steps; ++n) {
        while (i + 1 < line.size() && reached[i] < float(n) * m_step)
            ++i;
        m_stations.push_back(mix(line[i - 1], line[i],
                                 saturate((float(n) * m_step - reached[i - 1])
                                          / (reached[i] - reached[i - 1] + 1e-12f))));
    }
    m_boxes.resize((steps + run - 1) / run);
    for (size_t n = 0; n < steps; ++n)
        m_boxes[n / run] = m_boxes[n / run].joined(m_stations[n]).joined(m_stations[n + 1]);
}

Vec3 Course::directionAt(size_t station) const
{
    return normalized(m_stations[std::min(station + 1, m_stations.size() - 1)]
                      - m_stations[std::max<size_t>(station, 1) - 1]);
}

std::optional<Course::Nearest> Course::nearest(Vec3 point, float reach) const
{
    point.y = 0;
    std::optional<Nearest> best;
    for (size_t box = 0; box < m_boxes.size(); ++box) {
        if (!m_boxes[box].grown(reach).contains(point))
            continue;
        for (size_t n = box * run; n < std::min((box + 1) * run, m_stations.size() - 1); ++n) {
            const Vec3 way = m_stations[n + 1] - m_stations[n];
            const float t = saturate(dot(point - m_stations[n], way) / (dot(way, way) + 1e-20f)),
                        distance = length(point - m_stations[n] - way * t);
            if (distance < reach)
                best = {float(n) + t, reach = distance};
        }
    }
    return best;
}

} // namespace tw
