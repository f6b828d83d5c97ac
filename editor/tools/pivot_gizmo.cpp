#include "core/scene/parenting.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/overlay_style.h"

namespace tw {
namespace {

bool hasPivot(const Movable& movable)
{
    return !movable.isDomain && !movable.entity->is(Trait::IgnoresRotation);
}

class PivotGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(PivotGesture)

public:
    PivotGesture(ToolContext& context, Movable movable, const Pointer& pointer,
                 const DragTrack& track)
        : EditGesture(context,
                      tr("Move the pivot of %1").arg(nameOfSelection(context.document.selection())))
        , m_movable(std::move(movable))
        , m_track(track)
        , m_grabbed(track.under(pointer.ray))
    {
    }

    void update(const Pointer& pointer) override
    {
        const std::optional<Vec3> now = m_track.under(pointer.ray);
        if (!now || !m_grabbed || *now == *m_grabbed)
            return;
        const Vec3 from = m_movable.hinge(),
                   free = m_track.isPlane ? Vec3::all(1) - m_track.direction : m_track.direction;
        Vec3 pivot = m_movable.pose.toLocal(
            from + (m_context.snapped(from + *now - *m_grabbed, pointer) - from) * free);
        // A hinge is usually on a side of the box.
        const float near = 6 * m_context.projection.metresPerPoint(from);
        const Vec3 moved = abs(m_movable.pose.rotation.transposeTimes(free));
        for (int axis = 0; axis < 3 && !m_movable.box.empty(); ++axis)
            for (const float side :
                 {m_movable.box.low[axis], m_movable.box.middle()[axis], m_movable.box.high[axis]})
                pivot[axis] = moved[axis] > 0.01f && std::abs(pivot[axis] - side) < near
                                  ? side
                                  : pivot[axis];
        m_edit.replace(
            withPivot(m_edit.original(), m_movable.entity->name, pivot, m_context.document.time()));
        m_edit.preview();
    }

private:
    Movable m_movable;
    DragTrack m_track;
    std::optional<Vec3> m_grabbed;
};

} // namespace

std::vector<Handle> pivotGizmo(ToolContext& context)
{
    const std::vector<Movable> movables = selectedMovables(context.document, context.player);
    if (movables.size() != 1 || !hasPivot(movables.front()))
        return {};
    const Movable& movable = movables.front();
    std::vector<Handle> handles;
    for (const QLineF& edge : movable.box.empty()
                                  ? std::vector<QLineF>()
                                  : boxEdges(context.projection, movable.box, movable.pose))
        handles.push_back({Handle::Form::Ring, -1, {edge.p1(), edge.p2()}, nullptr});
    for (const Handle& arrow :
         arrowsAt(context.projection, movable.hinge(),
                  [&context, movable](const Pointer& pointer, const DragTrack& track) {
                      return std::make_unique<PivotGesture>(context, movable, pointer, track);
                  }))
        handles.push_back(arrow);
    if (const std::optional<QPointF> point = context.projection.toScreen(movable.hinge()))
        handles.push_back({Handle::Form::Knob, -1, {*point}, nullptr});
    return handles;
}

void centrePivots(ToolContext& context)
{
    Edit edit(context.document, PivotGesture::tr("Move the pivot of %1")
                                    .arg(nameOfSelection(context.document.selection())));
    for (const Movable& movable : selectedMovables(context.document, context.player))
        if (hasPivot(movable))
            edit.replace(withPivot(edit.scene(), movable.entity->name,
                                   movable.box.empty() ? Vec3{} : movable.box.middle(),
                                   context.document.time()));
    edit.commit();
}

} // namespace tw
