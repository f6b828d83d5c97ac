#pragma once

#include "editor/tools/tool.h"
#include "editor/viewport/scene_view.h"

namespace tw {

/// The editor's view: it hands the mouse to the current tool, and draws over the picture for it.
class Viewport : public SceneView {
    Q_OBJECT

public:
    Viewport(Document& document, Player& player);
    ~Viewport() override;

    ToolContext& toolContext() { return m_context; }
    void setTool(std::unique_ptr<Tool> tool);
    QString hint() const;
    void setGridShown(bool shown);
    void setPathsShown(bool shown);
    /// Dims what lies outside a picture, whose half width and height are shares of the view's.
    void setOutputFrame(std::optional<QSizeF> share, const QString& caption = {});
    /// For when something that a tool draws has changed.
    void updateOverlay();

signals:
    void hintChanged();
    /// Escape was pressed with no gesture to cancel.
    void escaped();
    void resized();

protected:
    bool event(QEvent* event) override;
    bool navigates(const QMouseEvent& event) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Overlay;

    Pointer pointerOf(const QMouseEvent& event);
    void hover(const std::optional<Pointer>& pointer);
    void dropDeadGesture();
    void outlineSelection();
    void paintOverlay(QPainter& painter);

    ToolContext m_context;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Gesture> m_gesture;
    bool m_awaitsClick = false; ///< The gesture outlived its release.
    bool m_gridShown = false, m_pathsShown = true;
    std::optional<QSizeF> m_outputFrame;
    QString m_caption;
    Overlay* m_overlay;
};

} // namespace tw
