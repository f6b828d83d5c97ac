#include "editor/panels/time_axis.h"

#include "core/base/wording.h"

#include <QPainter>
#include <QWheelEvent>

namespace tw {

TimeAxis::TimeAxis(const Player& player)
    : m_player(player)
{
    const auto fitScene = [this] {
        if (std::exchange(m_duration, m_player.timing().duration) != m_duration)
            show(0, m_duration);
    };
    fitScene();
    connect(&player, &Player::settingsChanged, this, fitScene);
    connect(&player, &Player::statusChanged, this, [this] {
        const double time = m_player.time();
        if (m_player.isPlaying() && (time < m_from || time > m_from + m_span))
            show(time, m_span);
    });
}

int TimeAxis::frameAt(double x) const
{
    return std::clamp(m_player.timing().frameAt(timeAt(x)), 0, m_player.timing().lastFrame());
}

void TimeAxis::show(double from, double span)
{
    m_span = std::min(std::max(span, m_player.timing().timeOf(10)), m_duration);
    m_from = std::clamp(from, 0.0, m_duration - m_span);
    emit changed();
}

void TimeAxis::takeWheel(const QWheelEvent& event)
{
    const double notches = (event.angleDelta().x() + event.angleDelta().y()) / 120.0;
    if (event.modifiers().testFlag(Qt::ShiftModifier) || event.angleDelta().y() == 0)
        return show(m_from - notches * m_span / 10, m_span);
    const double pivot = timeAt(event.position().x()), ratio = std::pow(0.8, notches);
    show(pivot - (pivot - m_from) * ratio, m_span * ratio);
}

std::vector<double> TimeAxis::marks(double spacing) const
{
    const double step = roundStep(m_span * spacing / m_width);
    std::vector<double> times;
    for (int i = int(std::ceil(m_from / step - 1e-6)); i * step <= m_from + m_span + 1e-6; ++i)
        times.push_back(i * step);
    return times;
}

void TimeAxis::paintPlayhead(QPainter& painter, double height) const
{
    if (const double x = xOf(m_player.time()); x >= left - 1)
        painter.fillRect(QRectF(x - 1, 0, 2, height), QColor(0x3f, 0xb2, 0xf0));
}

} // namespace tw
