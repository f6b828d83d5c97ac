#include "editor/hull/lines_drawing.h"

#include "core/base/exact_math.h"
#include "core/geometry/hull_shape.h"
#include "editor/document/property_edits.h"

namespace tw {
namespace {

constexpr double leastStationGap = 0.02;
constexpr int curveSteps = 64;

double share(double value)
{
    return std::round(std::clamp(value, 0.0, 1.0) * 1000) / 1000;
}

} // namespace

LinesDrawing::LinesDrawing(const Entity& hull)
    : m_sections(hull.get<std::vector<Section>>("sections"))
    , m_lines(linesOf(hull))
{
    Bounds shares
        = Bounds{}.joined(Vec3{float(m_sections[0].x), float(m_sections[0].points[0][1]), 0});
    for (const Section& section : m_sections)
        for (const auto& point : section.points)
            shares = shares.joined(Vec3{float(section.x), float(point[1]), float(point[0])});
    m_origin = shares.low;
    m_scale = Vec3{m_lines.length, m_lines.depth, m_lines.halfBeam}
              / max(shares.size(), Vec3::all(1e-3f));
}

// On the loft, before raking.
Vec3 LinesDrawing::inMetres(size_t section, size_t point) const
{
    const auto& shares = m_sections[section].points[point];
    return (Vec3{float(m_sections[section].x), float(shares[1]), float(shares[0])} - m_origin)
           * m_scale;
}

QPointF LinesDrawing::flattened(LinesPlane plane, Vec3 point, double side) const
{
    if (plane == LinesPlane::Body)
        return {side * point.z, point.y};
    return {m_lines.rakedX(point.x, point.y),
            plane == LinesPlane::Profile ? point.y : side * point.z};
}

QRectF LinesDrawing::extent(LinesPlane plane) const
{
    const double beam = m_lines.halfBeam;
    if (plane == LinesPlane::Body)
        return {-beam, 0, 2 * beam, m_lines.depth};
    return plane == LinesPlane::Profile ? QRectF(0, 0, m_lines.length, m_lines.depth)
                                        : QRectF(0, -beam, m_lines.length, 2 * beam);
}

QPolygonF LinesDrawing::silhouette(LinesPlane plane) const
{
    QPolygonF outline;
    for (int step = 0; step <= curveSteps && plane != LinesPlane::Body; ++step) {
        const float x = m_lines.length * float(step) / curveSteps;
        const Loft::Station station = m_lines.loft.stationAt(x);
        const Loft::Point other = plane == LinesPlane::Profile ? station.front() : station.back();
        outline.append(flattened(plane, {x, station.back().y, station.back().z}, 1));
        outline.prepend(flattened(plane, {x, other.y, other.z}, -1));
    }
    return outline;
}

QPolygonF LinesDrawing::stationCurve(LinesPlane plane, size_t section) const
{
    const float x = inMetres(section, 0).x;
    QPolygonF curve;
    for (const Loft::Point& point : m_lines.loft.stationAt(x)) {
        curve.append(flattened(plane, {x, point.y, point.z}, sideOf(section)));
        if (plane == LinesPlane::Plan)
            curve.prepend(flattened(plane, {x, point.y, point.z}, -sideOf(section)));
    }
    return curve;
}

QPolygonF LinesDrawing::waterline(LinesPlane plane, float draft) const
{
    const QRectF area = extent(plane);
    if (plane != LinesPlane::Plan)
        return {QPointF(area.left() - 0.03 * area.width(), draft),
                QPointF(area.right() + 0.03 * area.width(), draft)};
    QPolygonF outline;
    for (int step = 0; step <= 3 * curveSteps; ++step) {
        const float x = m_lines.length * float(step) / (3 * curveSteps);
        if (const float breadth = m_lines.halfBreadthAt(x, draft); breadth > 0) {
            outline.append({x, breadth});
            outline.prepend({x, -breadth});
        }
    }
    return outline;
}

std::vector<LinesGrip> LinesDrawing::grips(LinesPlane plane, float draft) const
{
    std::vector<LinesGrip> grips;
    for (size_t s = 0; s < m_sections.size(); ++s) {
        const size_t sheer = m_sections[s].points.size() - 1;
        for (size_t p = 0; p <= sheer; ++p)
            if (plane == LinesPlane::Body || p == sheer || (p == 0 && plane == LinesPlane::Profile))
                grips.push_back(
                    {LinesGrip::Kind::Point,
                     flattened(plane, inMetres(s, p), plane == LinesPlane::Body ? sideOf(s) : 1), s,
                     p});
        if (plane == LinesPlane::Plan && s > 0 && s + 1 < m_sections.size())
            grips.push_back(
                {LinesGrip::Kind::Station, flattened(plane, inMetres(s, sheer), -1), s, sheer});
    }
    if (plane == LinesPlane::Profile) {
        grips.push_back(
            {LinesGrip::Kind::Rake, {m_lines.length - m_lines.overhang / 2, m_lines.depth / 2}});
        grips.push_back({LinesGrip::Kind::Waterline, waterline(plane, draft).front()});
    }
    return grips;
}

std::vector<Section> LinesDrawing::dragged(LinesPlane plane, const LinesGrip& grip, QPointF to,
                                           bool& held) const
{
    std::vector<Section> sections = m_sections;
    auto& points = sections[grip.section].points;
    const auto between = [&](double wanted, double low, double high) {
        held = wanted < low || wanted > high;
        return std::clamp(wanted, low, std::max(low, high));
    };
    held = false;
    if (grip.kind == LinesGrip::Kind::Station) {
        const double x
            = m_lines.loftX(float(to.x()), inMetres(grip.section, grip.point).y) / m_scale.x
              + m_origin.x;
        const double room = std::min(
            leastStationGap, (sections[grip.section + 1].x - sections[grip.section - 1].x) / 2);
        sections[grip.section].x = between(share(x), sections[grip.section - 1].x + room,
                                           sections[grip.section + 1].x - room);
    } else if (plane == LinesPlane::Plan) { // The whole section widens with its sheer.
        const double from = points.back()[0], wanted = share(to.y() / m_scale.z);
        for (auto& point : points)
            point[0] = from > 0 ? share(point[0] * wanted / from) : point[0];
        points.back()[0] = wanted;
    } else if (plane == LinesPlane::Profile) { // And stretches with its sheer or its keel.
        const double keel = points.front()[1], sheer = points.back()[1],
                     y = share(to.y() / m_scale.y + m_origin.y);
        const double newKeel = grip.point == 0 ? between(y, 0, sheer - 0.05) : keel;
        const double newSheer = grip.point == 0 ? sheer : between(y, keel + 0.05, 1);
        for (auto& point : points)
            point[1] = share(
                newKeel + (point[1] - keel) / std::max(sheer - keel, 1e-6) * (newSheer - newKeel));
    } else {
        const size_t p = grip.point;
        points[p] = {share(sideOf(grip.section) * to.x() / m_scale.z),
                     between(share(to.y() / m_scale.y + m_origin.y), p > 0 ? points[p - 1][1] : 0,
                             p + 1 < points.size() ? points[p + 1][1] : 1)};
    }
    return sections;
}

double LinesDrawing::rakeThrough(QPointF forefoot) const
{
    return std::clamp(
        std::round(std::atan2(m_lines.length - forefoot.x(), m_lines.depth / 2) / radiansPerDegree),
        0.0, 60.0);
}

std::vector<Section> LinesDrawing::withStationAt(double x) const
{
    std::vector<Section> sections = m_sections;
    Section added{share(m_lines.loftX(float(x), m_lines.depth / 2) / m_scale.x + m_origin.x), {}};
    const auto next = std::find_if(sections.begin(), sections.end(),
                                   [&](const Section& section) { return section.x > added.x; });
    if (next == sections.begin() || next == sections.end()
        || std::min(next->x - added.x, added.x - next[-1].x) < leastStationGap)
        return sections;
    const Loft::Station station = m_lines.loft.stationAt((float(added.x) - m_origin.x) * m_scale.x);
    const size_t count = std::min(next->points.size(), station.size());
    for (size_t p = 0; p < count; ++p) {
        const Loft::Point point = station[p * (station.size() - 1) / (count - 1)];
        added.points.push_back(
            {share(point.z / m_scale.z), std::max(share(point.y / m_scale.y + m_origin.y),
                                                  p > 0 ? added.points.back()[1] : 0)});
    }
    sections.insert(next, added);
    return sections;
}

double LinesDrawing::widestGap() const
{
    size_t widest = 1;
    for (size_t s = 2; s < m_sections.size(); ++s)
        if (m_sections[s].x - m_sections[s - 1].x > m_sections[widest].x - m_sections[widest - 1].x)
            widest = s;
    return m_lines.rakedX((inMetres(widest - 1, 0).x + inMetres(widest, 0).x) / 2,
                          m_lines.depth / 2);
}

} // namespace tw
