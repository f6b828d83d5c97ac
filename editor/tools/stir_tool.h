#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/tool.h"

namespace tw {

/// Stirs ink and drops dye, or grabs and throws a liquid.
class StirTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StirTool)

public:
    StirTool(ToolContext& context, Brush& brush)
        : Tool(context)
        , m_brush(brush)
    {
    }

    QString hint() const override
    {
        return tr("Drag to stir ink, or to grab and throw a liquid. With Record on, it is kept. [ "
                  "and ] change the radius.");
    }
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers /*modifiers*/) override
    {
        return m_brush.resizeByKey(key);
    }

private:
    float radius() const { return 3.5f * float(m_brush.settings().radius) * m_context.brushUnit(); }

    Brush& m_brush;
    std::optional<Ray> m_ray;
    size_t m_strokes = 0;
};

} // namespace tw
