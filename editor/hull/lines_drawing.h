#pragma once

#include "core/geometry/hull_lines.h"
#include "core/scene/entity.h"

#include <QPolygonF>

namespace tw {

/// The three views of a lines drawing. In each, y is up and lengths are metres.
enum class LinesPlane {
    Body, ///< From ahead: the stern's sections on the left, and the bow's on the right.
    Profile, ///< From the side.
    Plan, ///< From above.
};

/// Something in a drawing that can be dragged.
struct LinesGrip {
    enum class Kind { Point, Station, Rake, Waterline };

    Kind kind;
    QPointF at;
    size_t section = 0, point = 0;
};

/// One hull as the lines drawing sees it. Its edits give new values, and keep the points of a
/// section and the stations in order, so the skin can never cross itself.
class LinesDrawing {
public:
    explicit LinesDrawing(const Entity& hull);

    const HullLines& lines() const { return m_lines; }
    const std::vector<Section>& sections() const { return m_sections; }

    QRectF extent(LinesPlane plane) const;
    QPolygonF silhouette(LinesPlane plane) const;
    QPolygonF stationCurve(LinesPlane plane, size_t section) const;
    QPolygonF waterline(LinesPlane plane, float draft) const;
    std::vector<LinesGrip> grips(LinesPlane plane, float draft) const;

    /// For a point or a station. `held` says whether a neighbour stopped it.
    std::vector<Section> dragged(LinesPlane plane, const LinesGrip& grip, QPointF to,
                                 bool& held) const;
    double rakeThrough(QPointF forefoot) const;
    /// On the skin as it is, so the shape hardly changes. Returns the same if there is no room.
    std::vector<Section> withStationAt(double x) const;
    double widestGap() const;

private:
    Vec3 inMetres(size_t section, size_t point) const;
    double sideOf(size_t section) const { return m_sections[section].x < 0.45 ? -1 : 1; }
    QPointF flattened(LinesPlane plane, Vec3 point, double side) const;

    std::vector<Section> m_sections;
    HullLines m_lines;
    Vec3 m_origin,
        m_scale; ///< From the sections' shares to metres, since the loft is stretched to fit.
};

} // namespace tw
