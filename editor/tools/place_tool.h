#pragma once

#include "editor/tools/picking.h"

namespace tw {

/// Adds an object by dragging its footprint and then its height, on the floor or on a solid.
class PlaceTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    /// `placed` is called after each object, from the event loop.
    PlaceTool(ToolContext& context, const ObjectType& type, std::function<void()> placed = {})
        : Tool(context)
        , m_type(type)
        , m_placed(std::move(placed))
    {
    }

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, bool dragging) const override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    const ObjectType& m_type;
    std::function<void()> m_placed;
    std::optional<GroundHit> m_hovered;
};

/// An object that fills `box`, set up to do something that can be seen straight away.
Entity newObject(const ObjectType& type, const Bounds& box, const Scene& scene);

} // namespace tw
