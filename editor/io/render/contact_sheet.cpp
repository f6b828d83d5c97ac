#include "editor/io/render/contact_sheet.h"

#include <QPainter>

namespace tw {

QImage contactSheet(const std::vector<SheetCell>& cells, int columns, QSize pictureSize)
{
    constexpr int gap = 12;
    QFont font;
    font.setPixelSize(std::clamp(pictureSize.width() / 30, 10, 15));
    const QFontMetrics metrics(font);
    qsizetype lines = 0;
    for (const SheetCell& cell : cells)
        lines = std::max(lines, cell.lines.size());
    const QSize pitch
        = pictureSize + QSize(gap, gap + gap / 2 + int(lines) * metrics.lineSpacing());
    const int rows = (int(cells.size()) - 1) / columns + 1;
    QImage sheet(gap + columns * pitch.width(), gap + rows * pitch.height(), QImage::Format_RGB32);
    sheet.fill(QColor(0x20, 0x24, 0x29));
    QPainter painter(&sheet);
    painter.setFont(font);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int i = 0; i < int(cells.size()); ++i) {
        const QRect place({gap + i % columns * pitch.width(), gap + i / columns * pitch.height()},
                          pictureSize);
        painter.fillRect(place, QColor(0x3a, 0x28, 0x2a));
        painter.drawImage(place, cells[size_t(i)].picture);
        QPoint baseline = place.bottomLeft() + QPoint(0, gap / 2 + metrics.ascent());
        painter.setPen(Qt::white);
        for (const QString& line : cells[size_t(i)].lines) {
            painter.drawText(baseline,
                             metrics.elidedText(line.simplified(), Qt::ElideMiddle, place.width()));
            painter.setPen(QColor(0xc4, 0xcc, 0xd4));
            baseline.ry() += metrics.lineSpacing();
        }
    }
    return sheet;
}

} // namespace tw
