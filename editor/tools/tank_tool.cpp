#include "editor/tools/tank_tool.h"

namespace tw {
namespace {

constexpr float degreesPerPoint = 0.12f;

// Every bit of the drag is a small smooth move, so the tank follows without a jolt.
class TankGesture final : public Gesture {
public:
    TankGesture(ToolContext& context, TankDriver& driver, QPointF press)
        : m_context(context)
        , m_driver(driver)
        , m_last(press)
    {
    }

    void update(const Pointer& pointer) override
    {
        const QPointF step = pointer.position - std::exchange(m_last, pointer.position);
        const Projection& projection = m_context.projection;
        const Vec3 push = rightOf(projection.camera) * float(step.x())
                          - aheadOf(projection.camera) * float(step.y());
        if (pointer.shift())
            m_driver.move(push * projection.metresPerPoint(m_context.domain().bounds().middle()),
                          {});
        else if (push != Vec3{})
            m_driver.move({}, cross({0, 1, 0}, push) * degreesPerPoint);
    }

    bool release(const Pointer& /*pointer*/) override { return true; }

private:
    ToolContext& m_context;
    TankDriver& m_driver;
    QPointF m_last;
};

} // namespace

std::unique_ptr<Gesture> TankTool::press(const Pointer& pointer)
{
    return std::make_unique<TankGesture>(m_context, m_driver, pointer.position);
}

} // namespace tw
