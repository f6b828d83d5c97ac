#pragma once

#include "editor/panels/time_axis.h"

#include <QWheelEvent>
#include <QWidget>

namespace tw {

/// The ruler with the playhead, the loop range's two handles, and a bar of the cached frames.
class TimeRuler : public QWidget {
    Q_OBJECT

public:
    TimeRuler(Player& player, TimeAxis& axis);

    const TimeAxis& axis() const { return m_axis; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { m_axis.takeWheel(*event); }

private:
    enum class Grip { None, Playhead, LoopStart, LoopEnd };

    Grip gripAt(QPointF point) const;
    double xOf(int frame) const { return m_axis.xOf(m_player.timing().timeOf(frame)); }

    Player& m_player;
    TimeAxis& m_axis;
    Grip m_grip = Grip::None;
};

} // namespace tw
