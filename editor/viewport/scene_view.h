#pragma once

#include "core/render/renderer.h"
#include "editor/preview/player.h"
#include "editor/tools/projection.h"
#include "editor/viewport/render_scale.h"

#include <QOpenGLWidget>

namespace tw {

/// Shows what a Player has, and lets the user orbit, pan and zoom. It draws only when there is a
/// new picture or a new view.
class SceneView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit SceneView(Player& player, QWidget* parent = nullptr);
    ~SceneView() override;

    const Camera& camera() const { return m_view.camera; }
    void setCamera(const Camera& camera);
    /// Looks at the whole tank from the usual side, as soon as there is one.
    void resetCamera();
    /// The same, at once.
    void frameEverything();
    /// Empty until it has been shown.
    const QString& rendererName() const { return m_rendererName; }
    Projection projection() const { return {camera(), size(), m_player.frame().tank}; }

    /// Changes anything else about how the picture is taken.
    void changeView(const std::function<void(View&)>& change);
    const View& view() const { return m_view; }

    /// A picture of something else, taken with this widget's context. Null before it is shown.
    QImage snapshot(const Scenery& scenery, const Frame& frame, QSize size,
                    const std::optional<Camera>& from = {});
    int framesDrawn() const { return m_framesDrawn; }

signals:
    void cameraChanged();
    /// The renderer cannot run here.
    void failed(const QString& reason);

protected:
    Player& player() const { return m_player; }
    /// Whether this press orbits or pans.
    virtual bool navigates(const QMouseEvent& /*event*/) const { return true; }
    bool isNavigating() const { return m_dragFrom.has_value(); }

    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QSize sizeHint() const override { return {960, 600}; }

private:
    void showMotion();
    void dropRenderer();

    Player& m_player;
    std::unique_ptr<Renderer> m_renderer;
    View m_view;
    QString m_rendererName;
    RenderScale m_scale;
    QTimer m_stillTimer;
    std::optional<QPointF> m_dragFrom;
    bool m_needsCamera = true;
    bool m_flat = false; ///< Dragging then pans instead of orbiting.
    Camera m_usualCamera;
    int m_framesDrawn = 0;
};

/// Call before the application object is made. Throws if there is no display to open.
void prepareOpenGl();
/// Call after. Throws if no suitable context can be made.
void requireOpenGl();

} // namespace tw
