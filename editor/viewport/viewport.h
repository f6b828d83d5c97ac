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
    /// For when something that a tool draws has changed.
    void updateOverlay();

signals:
    void hintChanged();
    /// Escape was pressed with no gesture to cancel.
    void escaped();

protected:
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
    void paintOverlay(QPainter& painter);

    ToolContext m_context;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Gesture> m_gesture;
    bool m_awaitsClick = false; ///< The gesture outlived its release.
    bool m_gridShown = false;
    Overlay* m_overlay;
};

} // namespace tw
