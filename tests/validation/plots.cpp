#include "tests/validation/plots.h"

#include "core/base/wording.h"

#include <QPainter>

namespace tw::validation {

namespace {

constexpr QSize panel(440, 300);
constexpr QRgb lineColors[] = {0x1f77b4, 0xe8710a, 0x2ca02c, 0x9467bd};

// From least to most of one coordinate, with a little to spare.
std::pair<double, double> rangeOf(const Plot& plot, size_t axis)
{
    double low = never, high = -never;
    const auto take = [&](const Curve& curve) {
        for (const auto& point : curve) {
            low = std::min(low, point[axis]);
            high = std::max(high, point[axis]);
        }
    };
    for (const Plot::Line& line : plot.lines)
        take(line.curve);
    if (axis == 1)
        take(plot.marks);
    return {low - 0.03 * (high - low), high + (axis == 1 ? 0.2 : 0.03) * (high - low)};
}

void draw(QPainter& painter, const Plot& plot)
{
    const QRectF area(62, 30, panel.width() - 76, panel.height() - 76);
    const auto [left, right] = rangeOf(plot, 0);
    const auto [bottom, top] = rangeOf(plot, 1);
    const QTransform place
        = QTransform::fromTranslate(-left, -bottom)
          * QTransform(area.width() / (right - left), 0, 0, -area.height() / (top - bottom),
                       area.left(), area.bottom());
    const auto label = [&](QPointF middle, const QString& text) {
        painter.setPen(0x202428);
        painter.drawText(QRectF(middle - QPointF(220, 10), QSizeF(440, 20)), Qt::AlignCenter, text);
    };
    const auto ticks = [&](double low, double high, bool across) {
        const double step = roundStep((high - low) / 7);
        for (int i = int(std::ceil(low / step)); i * step <= high; ++i) {
            const QPointF start
                = place.map(across ? QPointF(i * step, bottom) : QPointF(left, i * step));
            painter.setPen(0xe2e5e9);
            painter.drawLine(start, across ? QPointF(start.x(), area.top())
                                           : QPointF(area.right(), start.y()));
            label(start + (across ? QPointF(0, 12) : QPointF(-22, 0)), QString::number(i * step));
        }
    };
    ticks(left, right, true);
    ticks(bottom, top, false);
    label({area.center().x(), 15}, plot.title);
    label({area.center().x(), area.bottom() + 30}, plot.xLabel);
    painter.rotate(-90);
    label({-area.center().y(), 10}, plot.yLabel);
    painter.rotate(90);

    QPointF legend = area.topLeft() + QPointF(6, 15);
    for (size_t i = 0; i < plot.lines.size(); ++i) {
        QPolygonF points;
        for (const auto& [x, y] : plot.lines[i].curve)
            points << place.map(QPointF(x, y));
        painter.setPen(QPen(QColor(lineColors[i % std::size(lineColors)]), 1.8));
        painter.drawPolyline(points);
        painter.drawText(legend, plot.lines[i].name);
        legend.rx() += painter.fontMetrics().horizontalAdvance(plot.lines[i].name) + 14;
    }
    painter.setPen(0x202428);
    const double radius = plot.marks.size() > 100 ? 1.2 : 2.6;
    for (const auto& [x, y] : plot.marks)
        if (x <= right)
            painter.drawEllipse(place.map(QPointF(x, y)), radius, radius);
}

} // namespace

QImage drawPlots(const std::vector<Plot>& plots)
{
    QImage image(3 * panel.width(), int(plots.size() + 2) / 3 * panel.height(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font("DejaVu Sans");
    font.setPixelSize(12);
    painter.setFont(font);
    for (int i = 0; i < int(plots.size()); ++i) {
        const QPoint corner(i % 3 * panel.width(), i / 3 * panel.height());
        painter.setTransform(QTransform::fromTranslate(corner.x(), corner.y()));
        draw(painter, plots[size_t(i)]);
    }
    return image;
}

} // namespace tw::validation
