#pragma once

#include "editor/tools/tool.h"

#include <QPolygonF>

namespace tw {

/// Selects one stroke of paint, moves it or its points, splits it off and deletes it.
class StrokeTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StrokeTool)

public:
    using Tool::Tool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    bool takesKey(int key) const override
    {
        return chosen() && (key == Qt::Key_Delete || key == Qt::Key_Y);
    }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    /// The object of the chosen stroke, or null if that is gone.
    EntityPtr chosen() const;
    Pose frameOf(const Entity& object) const;
    /// With a point for each of its own, unless some are behind the eye: then it is empty.
    QPolygonF onScreen(const Pose& frame, const Stroke& stroke) const;
    void choose(const Pointer& pointer);
    void takeOut(bool keepsIt);

    std::string m_object;
    size_t m_stroke = 0, m_strokeCount = 0;
};

} // namespace tw
