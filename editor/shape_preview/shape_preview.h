#pragma once

#include "core/render/camera.h"
#include "core/sim/scenery.h"

#include <QOpenGLWidget>

namespace tw {

/// One mesh on its own, lit and orbitable, drawn by Qt3D. Nothing runs between repaints.
class ShapePreview : public QOpenGLWidget {
    Q_OBJECT

public:
    ShapePreview();
    ~ShapePreview() override;

    void setProp(const Prop& prop);

protected:
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Stage;

    void orbit(QPointF degrees);

    std::unique_ptr<Stage> m_stage;
    Prop m_prop;
    bool m_propIsNew = false;
    Camera m_camera;
    float m_zoom = 1;
    QPointF m_dragFrom;
};

} // namespace tw
