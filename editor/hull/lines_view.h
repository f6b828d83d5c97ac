#pragma once

#include "editor/hull/lines_session.h"

#include <QWidget>

namespace tw {

/// One view of the lines drawing.
class LinesView : public QWidget {
    Q_OBJECT

public:
    LinesView(LinesSession& session, LinesPlane plane, const QString& title);

    /// From the drawing's metres to this widget's points.
    QTransform mapping() const;
    std::vector<LinesGrip> grips() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int gripAt(QPointF point) const;
    void paintGrips(QPainter& painter) const;
    void endDrag(bool keep);

    LinesSession& m_session;
    LinesPlane m_plane;
    int m_hot = -1; ///< The grip under the pointer, or the one that the keyboard has.
    std::optional<QTransform> m_frozen; ///< The view holds still during a drag.
    QPointF m_grabOffset;
};

} // namespace tw
