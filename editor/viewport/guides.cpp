#include "editor/viewport/guides.h"

#include "editor/tools/overlay_style.h"

#include <QCoreApplication>

namespace tw {

void paintGrid(QPainter& painter, const Projection& projection, const GridBox& domain)
{
    const Bounds tank = domain.bounds();
    const Vec3 sight = abs(projection.sightAt(tank.middle()));
    const int normal = !projection.camera.orthographic || sight.y == largest(sight) ? 1
                       : sight.x > sight.z                                          ? 0
                                                                                    : 2;
    // Whole cells, as many as keep the lines apart on screen.
    int cells = 1;
    for (int step = 0; float(cells) * domain.cell < 22 * projection.metresPerPoint(tank.middle())
                       && cells < 10000;
         ++step)
        cells = step % 3 == 1 ? cells * 5 / 2 : cells * 2;

    std::vector<QLineF> lines;
    for (const int along : {(normal + 1) % 3, (normal + 2) % 3}) {
        const int across = 3 - normal - along;
        for (int i = 0; i <= domain.cells[across]; i += cells) {
            const Vec3 from = domain.toMetres(Vec3::unit(across) * float(i));
            if (const std::optional<QLineF> line
                = projection.toScreen(from, from + Vec3::unit(along) * tank.size()[along]))
                lines.push_back(*line);
        }
    }
    for (const auto& [color, width] :
         {std::pair(QColor(0, 0, 0, 28), 2.5), std::pair(QColor(255, 255, 255, 70), 1.0)}) {
        painter.setPen(QPen(color, width));
        painter.drawLines(lines.data(), int(lines.size()));
    }
    drawLabel(painter, {84, projection.size.height() - 34},
              QCoreApplication::translate("Viewport", "Grid %1")
                  .arg(lengthText(float(cells) * domain.cell)));
}

void paintAxes(QPainter& painter, const Projection& projection)
{
    const QPointF centre(42, projection.size.height() - 42);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 seen = projection.camera.pose().rotation.transposeTimes(projection.tank.rotation
                                                                           * Vec3::unit(axis));
        const QPointF direction(seen.x, -seen.y);
        if (length(seen.x, seen.y) < 0.1f)
            continue;
        drawLines(painter, {{centre, centre + direction * 22}}, axisColors[axis], 2);
        painter.drawText(QRectF(centre + direction * 31 - QPointF(8, 9), QSizeF(16, 16)),
                         Qt::AlignCenter, QString("xyz"[axis]));
    }
}

void paintRecordingFrame(QPainter& painter, const QRectF& area)
{
    painter.setPen(QPen(QColor(0xf0, 0x44, 0x44), 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
    drawLabel(painter, {12, 12}, QCoreApplication::translate("Viewport", "● Recording"));
}

} // namespace tw
