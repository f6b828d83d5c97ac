#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/picking.h"

namespace tw {

/// Paints regions and walls, as strokes in metres.
class PaintTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(ToolContext& context, Brush& brush)
        : Tool(context)
        , m_brush(brush)
    {
    }

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers /*modifiers*/) override
    {
        return m_brush.resizeByKey(key);
    }

private:
    Brush& m_brush;
    std::optional<Ray> m_ray;
};

/// The types that can be painted: those with strokes that act on the water.
std::vector<const ObjectType*> paintableTypes(const Catalogue& catalogue);

} // namespace tw
