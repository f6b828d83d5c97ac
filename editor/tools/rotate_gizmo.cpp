#include "core/base/exact_math.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/overlay_style.h"

#include <QLocale>

namespace tw {
namespace {

constexpr float snapDegrees = 15;

class RotateGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(RotateGesture)

public:
    RotateGesture(ToolContext& context, const Pointer& pointer, Vec3 pivot, Vec3 axis)
        : EditGesture(context, tr("Rotate %1").arg(nameOfSelection(context.document.selection())))
        , m_movables(selectedMovables(context.document, context.player))
        , m_pivot(pivot)
        , m_axis(axis)
        , m_last(pointer)
    {
    }

    void update(const Pointer& pointer) override
    {
        m_swept += degreesBetween(std::exchange(m_last, pointer), pointer);
        m_degrees = roundTo(m_swept, m_context.snaps(pointer) ? snapDegrees : 0.5f);
        for (const Movable& movable : m_movables)
            movable.turnAbout(m_edit, m_pivot, Mat3::fromAngles(m_axis * m_degrees),
                              m_axis * roundTo(m_degrees, 360));
        m_edit.preview();
    }

    void paint(QPainter& painter) const override
    {
        drawLabel(painter, m_last.position + QPointF(16, 12), QLocale().toString(m_degrees) + "°");
    }

    QString hint() const override { return tr("Ctrl switches snapping to 15°; Esc cancels."); }

private:
    float degreesBetween(const Pointer& from, const Pointer& to) const
    {
        const Projection& projection = m_context.projection;
        const Vec3 sight = projection.sightAt(m_pivot);
        const DragTrack plane{m_pivot, m_axis, true};
        const std::optional<Vec3> a = plane.under(from.ray), b = plane.under(to.ray);
        if (a && b && std::abs(dot(sight, m_axis)) > 0.2f)
            return float(std::atan2(dot(cross(*a - m_pivot, *b - m_pivot), m_axis),
                                    dot(*a - m_pivot, *b - m_pivot))
                         / radiansPerDegree);
        // A ring seen edge-on is rolled, by its near side.
        const DragTrack rim{m_pivot, normalized(cross(sight, m_axis)), false};
        const Vec3 rolled
            = rim.under(to.ray).value_or(m_pivot) - rim.under(from.ray).value_or(m_pivot);
        return float(dot(rolled, rim.direction) / (gizmoPoints * projection.metresPerPoint(m_pivot))
                     / radiansPerDegree);
    }

    std::vector<Movable> m_movables;
    Vec3 m_pivot, m_axis;
    Pointer m_last;
    float m_swept = 0, m_degrees = 0;
};

} // namespace

std::vector<Handle> rotateGizmo(ToolContext& context)
{
    std::vector<Movable> movables = selectedMovables(context.document, context.player);
    std::erase_if(movables, [](const Movable& movable) { return movable.isDomain; });
    std::vector<Handle> handles;
    const Vec3 pivot
        = movables.size() == 1 ? movables.front().hinge() : boundsOf(movables).middle();
    for (int axis = 0; axis < 3 && !movables.empty(); ++axis) {
        const float radius = gizmoPoints * context.projection.metresPerPoint(pivot);
        handles.push_back({Handle::Form::Ring, axis,
                           circleOnScreen(context.projection, pivot, Vec3::unit(axis), radius),
                           [&context, pivot, axis](const Pointer& pointer) {
                               return std::make_unique<RotateGesture>(context, pointer, pivot,
                                                                      Vec3::unit(axis));
                           }});
    }
    return handles;
}

} // namespace tw
