#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/picking.h"

namespace tw {

/// A tool that does one thing to the scene wherever it is clicked.
class ClickTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;

protected:
    /// What a click there adds. It starts at the playhead if the water is running.
    virtual Entity objectAt(const Pointer& pointer, Vec3 point) const = 0;
    /// Of the ring that follows the pointer.
    virtual float radius() const = 0;
    virtual std::optional<GroundHit> aim(const Ray& ray) const
    {
        return findSurface(m_context.player, ray);
    }

private:
    std::optional<GroundHit> m_hovered;
};

class BlastTool final : public ClickTool {
    Q_DECLARE_TR_FUNCTIONS(BlastTool)

public:
    BlastTool(ToolContext& context, Brush& brush)
        : ClickTool(context)
        , m_brush(brush)
    {
    }

    QString hint() const override
    {
        return tr("Click to set off a blast, or Shift-click to dig a crater too. [ and ] change "
                  "the radius.");
    }
    bool key(int key, Qt::KeyboardModifiers /*modifiers*/) override
    {
        return m_brush.resizeByKey(key);
    }

private:
    Entity objectAt(const Pointer& pointer, Vec3 point) const override;
    float radius() const override
    {
        return 4 * float(m_brush.settings().radius) * m_context.brushUnit();
    }

    Brush& m_brush;
};

class FloodTool final : public ClickTool {
    Q_DECLARE_TR_FUNCTIONS(FloodTool)

public:
    using ClickTool::ClickTool;

    QString hint() const override
    {
        return tr("Click on the side of a hollow, a container or the tank to fill it with water up "
                  "to there.");
    }

private:
    Entity objectAt(const Pointer& pointer, Vec3 point) const override;
    float radius() const override { return 0.5f * m_context.brushUnit(); }
    /// In a tank it is where the water starts from, at its level.
    std::optional<GroundHit> aim(const Ray& ray) const override;
};

} // namespace tw
