#pragma once

#include "editor/tools/projection.h"

#include <QPainter>

// How tools draw over the picture. Lines have a dark rim, to show on foam and shadow alike.

namespace tw {

inline const QColor axisColors[] = {{0xf0, 0x5c, 0x5c}, {0x86, 0xd1, 0x4a}, {0x4d, 0x9b, 0xff}};
inline const QColor activeColor{0xff, 0xd8, 0x4d}, guideColor{0xff, 0xff, 0xff, 0xd0},
    rimColor{0, 0, 0, 0x70};

void drawLines(QPainter& painter, const std::vector<QLineF>& lines, const QColor& color,
               double width = 1.2);
void drawPolyline(QPainter& painter, const QPolygonF& points, const QColor& color,
                  double width = 1.2);
void drawArrowhead(QPainter& painter, const QLineF& shaft, const QColor& color);
/// On a dark plate, with its top left corner at `corner` if it fits there.
void drawLabel(QPainter& painter, QPointF corner, const QString& text);

QPolygonF circleOnScreen(const Projection& projection, Vec3 centre, Vec3 normal, float radius);

/// With a unit that suits it.
QString lengthText(double metres);
QString sizeText(Vec3 metres);

} // namespace tw
