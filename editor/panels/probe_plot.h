#pragma once

#include "editor/panels/time_axis.h"

#include <QWidget>

namespace tw {

/// Each probe's values against time, with the playhead. A drag scrubs.
class ProbePlot : public QWidget {
    Q_OBJECT

public:
    explicit ProbePlot(Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Player& m_player;
    TimeAxis m_axis;
};

} // namespace tw
