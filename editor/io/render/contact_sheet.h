#pragma once

#include <QImage>
#include <QStringList>

namespace tw {

struct SheetCell {
    QImage picture; ///< Null leaves its place empty.
    QStringList lines; ///< Plain text, under it.
};

/// The cells by rows. It needs a QGuiApplication.
QImage contactSheet(const std::vector<SheetCell>& cells, int columns, QSize pictureSize);

} // namespace tw
