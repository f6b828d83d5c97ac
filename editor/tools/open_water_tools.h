#pragma once

#include "editor/tools/gizmo.h"

namespace tw {

/// A tool whose one gesture makes something out of doors, and then hands on to another tool.
class OpenWaterTool : public Tool {
public:
    OpenWaterTool(ToolContext& context, std::function<void()> placed)
        : Tool(context)
        , m_placed(std::move(placed))
    {
    }

protected:
    std::function<void()> m_placed;
};

/// Adds a sea, and opens the domain's sides to it.
class SeaTool final : public OpenWaterTool {
    Q_DECLARE_TR_FUNCTIONS(SeaTool)

public:
    using OpenWaterTool::OpenWaterTool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
};

/// Draws a river over the ground of a pond.
class RiverTool final : public OpenWaterTool {
    Q_DECLARE_TR_FUNCTIONS(RiverTool)

public:
    using OpenWaterTool::OpenWaterTool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
};

/// Makes a 3D domain within a pond.
class BoxTool final : public OpenWaterTool {
    Q_DECLARE_TR_FUNCTIONS(BoxTool)

public:
    using OpenWaterTool::OpenWaterTool;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
};

/// A knob on each point of the selected river, and a square between each two that adds one.
std::vector<Handle> riverHandles(ToolContext& context);

} // namespace tw
