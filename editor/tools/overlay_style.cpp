#include "editor/tools/overlay_style.h"

#include "core/base/exact_math.h"

#include <QLocale>

namespace tw {
namespace {

template <class Draw>
void rimmed(QPainter& painter, const QColor& color, double width, Draw draw)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, inkWidth] :
         {std::pair(rimColor, width + 1.6), std::pair(color, width)}) {
        painter.setPen(QPen(ink, inkWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        draw();
    }
}

} // namespace

void drawLines(QPainter& painter, const std::vector<QLineF>& lines, const QColor& color,
               double width)
{
    rimmed(painter, color, width, [&] { painter.drawLines(lines.data(), int(lines.size())); });
}

void drawPolyline(QPainter& painter, const QPolygonF& points, const QColor& color, double width)
{
    rimmed(painter, color, width, [&] { painter.drawPolyline(points); });
}

void drawArrowhead(QPainter& painter, const QLineF& shaft, const QColor& color)
{
    if (shaft.length() < 1)
        return;
    const QPointF along = (shaft.p2() - shaft.p1()) / shaft.length(), across(-along.y(), along.x());
    painter.setPen(QPen(rimColor, 1));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{shaft.p2() + along * 6, shaft.p2() - along * 9 + across * 5.5,
                                  shaft.p2() - along * 9 - across * 5.5});
}

void drawLabel(QPainter& painter, QPointF corner, const QString& text)
{
    QRectF plate(corner, painter.fontMetrics().size(0, text) + QSize(12, 6));
    plate.moveRight(std::min<double>(plate.right(), painter.window().width() - 4));
    plate.moveBottom(std::min<double>(plate.bottom(), painter.window().height() - 4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 24, 190));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QPolygonF circleOnScreen(const Projection& projection, Vec3 centre, Vec3 normal, float radius)
{
    const Vec3 first
        = normalized(cross(normal, std::abs(normal.y) < 0.9f ? Vec3{0, 1, 0} : Vec3{1, 0, 0}));
    QPolygonF points;
    for (int degrees = 0; degrees <= 360; degrees += 6) {
        const Vec3 offset = first * float(cosDegrees(degrees))
                            + cross(normal, first) * float(sinDegrees(degrees));
        if (const std::optional<QPointF> point = projection.toScreen(centre + offset * radius))
            points << *point;
    }
    return points;
}

QString lengthText(double metres)
{
    const bool small = std::abs(metres) < 0.9995;
    return QLocale().toString(small ? 100 * metres : metres, 'g', 3) + (small ? " cm" : " m");
}

QString sizeText(Vec3 metres)
{
    return lengthText(metres.x) + " × " + lengthText(metres.y) + " × " + lengthText(metres.z);
}

} // namespace tw
