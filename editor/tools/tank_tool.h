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

} // namespace tw
