#include "editor/viewport/guides.h"

#include "editor/tools/overlay_style.h"

#include <QCoreApplication>
#include <QPainterPath>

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

void paintOutputFrame(QPainter& painter, const QRectF& area, QSizeF share, const QString& caption)
{
    QRectF picture(0, 0, area.width() * share.width(), area.height() * share.height());
    picture.moveCenter(area.center());
    QPainterPath outside;
    outside.addRect(area);
    outside.addRect(picture);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    painter.setPen(QPen(guideColor, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(picture);
    drawLabel(painter, picture.topLeft() + QPointF(8, 8), caption);
}

void paintMotionPaths(QPainter& painter, const Projection& projection, const Document& document)
{
    constexpr size_t mostPaths = 8;
    constexpr int samples = 240;
    const Hierarchy& hierarchy = document.hierarchy();
    for (size_t n = 0; n < std::min(document.selection().size(), mostPaths); ++n) {
        const size_t object = hierarchy.indexOf(document.selection()[n]);
        const Track* track = document.scene().trackOf(document.selection()[n], "position");
        // Where a body goes is not known beforehand.
        if (object == Hierarchy::none || hierarchy.carrierOf(object) != Hierarchy::none
            || isBody(*document.scene().objects[object])
            || (!track && !hierarchy.isCarried(object)))
            continue;
        const Entity& entity = *document.scene().objects[object];
        const Vec3 pivot
            = entity.values.contains("pivot") ? toVec3(entity.get<Triple>("pivot")) : Vec3{};
        const auto placeAt
            = [&](double time) { return hierarchy.frameOf(object, {time}).toParent(pivot); };
        const bool keysAlone = track && !track->loops && !hierarchy.isCarried(object);
        const double from = keysAlone ? track->keys.front().time : 0,
                     to = keysAlone ? track->keys.back().time : document.scene().timing().duration;
        std::vector<QLineF> lines;
        Vec3 last = placeAt(from);
        for (int i = 1; i <= samples; ++i) {
            const Vec3 next = placeAt(from + (to - from) * i / samples);
            if (const std::optional<QLineF> line
                = projection.toScreen(std::exchange(last, next), next))
                lines.push_back(*line);
        }
        drawLines(painter, lines, guideColor, 1.4);
        painter.setPen(QPen(rimColor, 1.2));
        painter.setBrush(activeColor);
        for (size_t k = 0; track && k < track->keys.size(); ++k)
            if (const std::optional<QPointF> at = projection.toScreen(placeAt(track->keys[k].time)))
                painter.drawPolygon(QPolygonF{*at + QPointF(0, -5), *at + QPointF(5, 0),
                                              *at + QPointF(0, 5), *at + QPointF(-5, 0)});
    }
}

} // namespace tw
