#include "editor/panels/time_ruler.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

constexpr double loopHeight = 9, cacheHeight = 4;
const QColor archivedColor(0x4a, 0x80, 0xc8), cachedColor(0x4c, 0xb8, 0x78),
    liveColor(0xf0, 0xa0, 0x3c);

} // namespace

TimeRuler::TimeRuler(Player& player, TimeAxis& axis)
    : m_player(player)
    , m_axis(axis)
{
    setObjectName("ruler");
    setAccessibleName(tr("Time ruler"));
    setToolTip(tr("Drag to scrub. The bar on top is the loop range. The one below is green for "
                  "frames in memory, and blue for frames on disk. The wheel zooms."));
    setFixedHeight(fontMetrics().height() + 24);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&player, &Player::statusChanged, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::settingsChanged, this, qOverload<>(&QWidget::update));
    connect(&axis, &TimeAxis::changed, this, qOverload<>(&QWidget::update));
}

void TimeRuler::resizeEvent(QResizeEvent* /*event*/)
{
    m_axis.setWidth(width());
}

void TimeRuler::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool live = m_player.report().live;
    painter.setPen(live ? liveColor : palette().color(QPalette::PlaceholderText));
    const QString state = live                ? tr("Live: not kept")
                          : m_player.isBusy() ? tr("Simulating…")
                                              : QString();
    painter.drawText(QRectF(8, 0, TimeAxis::left - 16, height()), Qt::AlignVCenter, state);

    painter.setClipRect(QRectF(TimeAxis::left - 10, 0, width(), height()));
    const FrameRange loop = m_player.settings().range;
    painter.fillRect(QRectF(QPointF(xOf(loop.first), 3), QPointF(xOf(loop.last), loopHeight - 2)),
                     palette().mid());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    for (const int frame : {loop.first, loop.last})
        painter.drawRoundedRect(QRectF(xOf(frame) - 4, 0, 8, loopHeight + 1), 2, 2);

    const double base = height() - cacheHeight - 1;
    for (const double time : m_axis.marks(12))
        painter.fillRect(QRectF(m_axis.xOf(time) - 0.5, base - 3, 1, 3), palette().mid());
    painter.setPen(palette().color(QPalette::WindowText));
    for (const double time : m_axis.marks(64)) {
        painter.fillRect(QRectF(m_axis.xOf(time) - 0.5, base - 7, 1, 7),
                         palette().placeholderText());
        painter.drawText(QRectF(m_axis.xOf(time) - 40, loopHeight, 80, base - 6 - loopHeight),
                         Qt::AlignCenter, locale().toString(time) + " s");
    }
    for (const auto& [ranges, color] : {std::pair(m_player.report().archived, archivedColor),
                                        {m_player.report().cached, cachedColor}})
        for (const FrameRange& range : ranges)
            painter.fillRect(QRectF(xOf(range.first), base + 1,
                                    std::max(xOf(range.last) - xOf(range.first), 1.0), cacheHeight),
                             color);

    m_axis.paintPlayhead(painter, height());
    painter.setPen(hasFocus() ? QPen(palette().windowText(), 1.5) : Qt::NoPen);
    painter.setBrush(QColor(0x3f, 0xb2, 0xf0));
    const QPointF tip(m_axis.xOf(m_player.time()), height());
    painter.drawPolygon(QPolygonF{tip, tip + QPointF(-6, -9), tip + QPointF(6, -9)});
}

TimeRuler::Grip TimeRuler::gripAt(QPointF point) const
{
    const FrameRange loop = m_player.settings().range;
    const double toStart = std::abs(point.x() - xOf(loop.first)),
                 toEnd = std::abs(point.x() - xOf(loop.last));
    if (point.y() <= loopHeight + 2 && std::min(toStart, toEnd) < 8)
        return toStart < toEnd ? Grip::LoopStart : Grip::LoopEnd;
    return point.x() > TimeAxis::left - 12 ? Grip::Playhead : Grip::None;
}

void TimeRuler::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : Grip::None;
    if (m_grip == Grip::Playhead)
        m_player.setPlaying(false);
    mouseMoveEvent(event);
}

void TimeRuler::mouseMoveEvent(QMouseEvent* event)
{
    const int frame = m_axis.frameAt(event->position().x());
    const FrameRange loop = m_player.settings().range;
    if (m_grip == Grip::Playhead)
        m_player.seek(frame);
    else if (m_grip == Grip::LoopStart)
        m_player.setRange(FrameRange{std::min(frame, loop.last - 1), loop.last});
    else if (m_grip == Grip::LoopEnd)
        m_player.setRange(FrameRange{loop.first, std::max(frame, loop.first + 1)});
    else
        setCursor(gripAt(event->position()) >= Grip::LoopStart ? Qt::SplitHCursor
                                                               : Qt::ArrowCursor);
}

void TimeRuler::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_grip = Grip::None;
}

void TimeRuler::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    const int step
        = event->modifiers().testFlag(Qt::ShiftModifier) ? m_player.timing().frameAt(1) : 1;
    m_player.seek(m_player.playhead() + (event->key() == Qt::Key_Left ? -step : step));
}

} // namespace tw
