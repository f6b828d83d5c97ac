#pragma once

#include "editor/tools/tool.h"

namespace tw {

/// Places a joint on a body with a press, and aims it with the drag that follows.
class JointTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(JointTool)

public:
    /// `placed` is called after each.
    JointTool(ToolContext& context, Joint::Kind kind, std::function<void()> placed)
        : Tool(context)
        , m_kind(kind)
        , m_placed(std::move(placed))
    {
    }

    static QString nameOf(Joint::Kind kind);

    QString hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::string hover(const std::optional<Pointer>& pointer) override;
    /// Enter puts one at the middle of the selected body.
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    Joint::Kind m_kind;
    std::function<void()> m_placed;
};

} // namespace tw
