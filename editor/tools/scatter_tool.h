#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/picking.h"

namespace tw {

/// Lays objects of varied size, heading and seed under a brush.
class ScatterTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ScatterTool)

public:
    ScatterTool(ToolContext& context, const ObjectType& type, Brush& brush)
        : Tool(context)
        , m_type(type)
        , m_brush(brush)
    {
    }

    QString hint() const override
    {
        return tr("Drag to scatter rocks. [ and ] change the size of the brush and the rocks.");
    }
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers /*modifiers*/) override
    {
        return m_brush.resizeByKey(key);
    }

private:
    float radius() const;

    const ObjectType& m_type;
    Brush& m_brush;
    std::optional<GroundHit> m_hovered;
};

} // namespace tw
