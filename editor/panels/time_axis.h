#pragma once

#include "editor/preview/player.h"

class QPainter;
class QWheelEvent;

namespace tw {

/// The stretch of time that the timeline shows, and where it lies across its width.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    static constexpr double left = 170; ///< Points kept for the tracks' names.

    explicit TimeAxis(const Player& player);

    void setWidth(double width) { m_width = std::max(width - left - 26, 1.0); }
    double xOf(double time) const { return left + (time - m_from) / m_span * m_width; }
    double timeAt(double x) const { return m_from + (x - left) / m_width * m_span; }
    /// The nearest frame of the scene.
    int frameAt(double x) const;

    /// The wheel zooms about the pointer, and with Shift it scrolls.
    void takeWheel(const QWheelEvent& event);

    /// Round times that lie at least this many points apart.
    std::vector<double> marks(double spacing) const;
    void paintPlayhead(QPainter& painter, double height) const;

signals:
    void changed();

private:
    void show(double from, double span);

    const Player& m_player;
    double m_from = 0, m_span = 1, m_width = 1, m_duration = 0;
};

} // namespace tw
