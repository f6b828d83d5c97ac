#pragma once

#include "editor/preview/tank_driver.h"
#include "editor/tools/tool.h"

namespace tw {

/// Tips and slides the tank with the mouse.
class TankTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TankTool)

public:
    TankTool(ToolContext& context, TankDriver& driver)
        : Tool(context)
        , m_driver(driver)
    {
    }

    QString hint() const override
    {
        return tr("Drag to tip the tank, or Shift-drag to slide it. Backspace levels it. With "
                  "Record on, this leaves keys.");
    }
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }

private:
    TankDriver& m_driver;
};

/// The world's horizontal axes that lie nearest to the right of the view, and away into it.
Vec3 rightOf(const Camera& camera);
inline Vec3 aheadOf(const Camera& camera)
{
    return cross({0, 1, 0}, rightOf(camera));
}

} // namespace tw
