#include "editor/io/render/legend.h"

#include <QLocale>

namespace tw {

QString LegendPainter::titleOf(Diagnostic diagnostic)
{
    const QString titles[] = {
        tr("Water"),           tr("Speed"),      tr("Pressure"),          tr("Particles per cell"),
        tr("Velocity arrows"), tr("Grid cells"), tr("Solids on the grid")};
    return titles[size_t(diagnostic)];
}

void LegendPainter::paint(QPainter& painter, Diagnostic diagnostic, const Legend& legend)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 26, 215));
    painter.drawRoundedRect(QRect({}, size), 6, 6);

    const bool oneValue = legend.low == legend.high;
    const QRectF bar(12, 27, size.width() - 24, 10);
    QLinearGradient colors(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 16; ++stop)
        colors.setColorAt(stop / 16.0, QColor(legendColor(oneValue ? 1 : float(stop) / 16).rgb));
    painter.fillRect(bar, colors);

    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const QString unit = QString::fromUtf8(legend.unit);
    painter.drawText(bar.adjusted(0, -22, 0, -12), Qt::AlignVCenter,
                     titleOf(diagnostic) + (unit.isEmpty() ? "" : " (" + unit + ')'));
    const auto label = [&](Qt::Alignment side, float value) {
        painter.drawText(bar.adjusted(0, 13, 0, 20), int(side), QLocale().toString(value, 'g', 6));
    };
    label(Qt::AlignHCenter, (legend.low + legend.high) / 2);
    if (!oneValue) {
        label(Qt::AlignLeft, legend.low);
        label(Qt::AlignRight, legend.high);
    }
}

} // namespace tw
