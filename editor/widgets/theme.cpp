#include "editor/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace tw {
namespace {

// Fusion takes a box's outline from the window's colour, which makes it vanish in the dark theme.
class Style final : public QProxyStyle {
public:
    Style()
        : QProxyStyle("fusion")
    {
    }

    // A list that drops down has room for its names. One that pops up over the box cuts them short.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme(Theme theme)
{
    const auto pick
        = [&](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    const QColor text = pick(0xdde3e9, 0x1f262c), faint = pick(0x7d8791, 0x838c95);
    QPalette palette(pick(0x363c44, 0xf4f5f7), pick(0x2a2f35, 0xe9ecef));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, pick(0x1e2226, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x24292e, 0xf3f5f7));
    palette.setColor(QPalette::ToolTipBase, pick(0x1e2226, 0xffffff));
    palette.setColor(QPalette::Mid, pick(0x444c55, 0xc4cad1));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, pick(0x2c7ca6, 0x2178a8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x66c2f0, 0x14689a));
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // No etched text.
    if (!dynamic_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
}

} // namespace tw
