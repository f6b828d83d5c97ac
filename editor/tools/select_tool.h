#pragma once

#include "editor/tools/gizmo.h"

namespace tw {

/// Selects by click and rubber band, and shows one gizmo on the selection.
class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(ToolContext& context, Gizmo gizmo)
        : Tool(context)
        , m_gizmo(gizmo)
    {
    }

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    Gizmo m_gizmo;
    int m_hot = -1; ///< The handle under the pointer.
};

} // namespace tw
