#include "editor/tools/gizmo.h"
#include "editor/tools/open_water_tools.h"
#include "editor/tools/overlay_style.h"

namespace tw {
namespace {

class MoveGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(MoveGesture)

public:
    MoveGesture(ToolContext& context, const Pointer& pointer, const DragTrack& track)
        : EditGesture(context, tr("Move %1").arg(nameOfSelection(context.document.selection())))
        , m_movables(selectedMovables(context.document, context.player))
        , m_track(track)
        , m_grabbed(track.under(pointer.ray))
        , m_press(pointer.position)
    {
    }

    void update(const Pointer& pointer) override
    {
        const std::optional<Vec3> now = m_track.under(pointer.ray);
        m_dragging |= QLineF(m_press, pointer.position).length() >= dragThreshold;
        if (!m_dragging || !now || !m_grabbed || m_movables.empty())
            return;
        // Snapping puts the first one's middle on the grid, along the axes that are being dragged.
        const Vec3 first = m_movables.front().middle(),
                   target = m_context.snapped(first + *now - *m_grabbed, pointer);
        m_shift = (target - first)
                  * (m_track.isPlane ? Vec3::all(1) - m_track.direction : m_track.direction);
        for (const Movable& movable : m_movables)
            movable.moveTo(m_edit, movable.pose.position + m_shift);
        m_edit.preview();
    }

    QString hint() const override
    {
        return tr("Moved %1. Ctrl switches snapping; Esc cancels.")
            .arg(lengthText(length(m_shift)));
    }

private:
    std::vector<Movable> m_movables;
    DragTrack m_track;
    std::optional<Vec3> m_grabbed;
    QPointF m_press;
    Vec3 m_shift;
    bool m_dragging = false;
};

} // namespace

std::vector<Handle> arrowsAt(const Projection& projection, Vec3 centre, const GrabAlong& grab)
{
    const Vec3 sight = projection.sightAt(centre);
    const float reach = gizmoPoints * projection.metresPerPoint(centre);
    std::vector<Handle> handles;
    const auto add = [&](Handle::Form form, int axis, std::initializer_list<Vec3> offsets) {
        const DragTrack track{centre, Vec3::unit(axis), form == Handle::Form::Plate};
        Handle handle{
            form, axis, {}, [grab, track](const Pointer& pointer) { return grab(pointer, track); }};
        for (const Vec3& offset : offsets)
            if (const std::optional<QPointF> point = projection.toScreen(centre + offset * reach))
                handle.outline << *point;
        if (size_t(handle.outline.size()) == offsets.size())
            handles.push_back(handle);
    };
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 s = Vec3::unit((axis + 1) % 3), t = Vec3::unit((axis + 2) % 3);
        if (std::abs(sight[axis]) > 0.15f)
            add(Handle::Form::Plate, axis,
                {(s + t) * 0.3f, s * 0.55f + t * 0.3f, (s + t) * 0.55f, s * 0.3f + t * 0.55f});
    }
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(sight[axis]) < 0.97f)
            add(Handle::Form::Arrow, axis, {Vec3::unit(axis) * 0.15f, Vec3::unit(axis)});
    return handles;
}

std::vector<Handle> moveGizmo(ToolContext& context)
{
    const std::vector<Movable> movables = selectedMovables(context.document, context.player);
    if (movables.empty())
        return {};
    const bool hasPivot = movables.size() == 1 && movables.front().entity->values.contains("pivot");
    std::vector<Handle> handles = arrowsAt(
        context.projection, hasPivot ? movables.front().hinge() : boundsOf(movables).middle(),
        [&context](const Pointer& pointer, const DragTrack& track) {
            return std::make_unique<MoveGesture>(context, pointer, track);
        });
    const std::vector<Handle> points = riverHandles(context);
    handles.insert(handles.end(), points.begin(), points.end());
    return handles;
}

std::unique_ptr<Gesture> grabSelection(ToolContext& context, const Pointer& pointer)
{
    const std::vector<Movable> movables = selectedMovables(context.document, context.player);
    if (movables.empty())
        return nullptr;
    const Vec3 sight = abs(pointer.ray.direction);
    const int normal = sight.y > 0.12f ? 1 : sight.x > sight.z ? 0 : 2;
    const Bounds bounds = boundsOf(movables);
    const std::optional<Span> span = intersect(pointer.ray, bounds);
    const Vec3 anchor = span ? pointer.ray.at((span->enter + span->leave) / 2) : bounds.middle();
    return std::make_unique<MoveGesture>(context, pointer,
                                         DragTrack{anchor, Vec3::unit(normal), true});
}

void nudgeSelection(ToolContext& context, Vec3 cells)
{
    Edit edit(context.document,
              MoveGesture::tr("Move %1").arg(nameOfSelection(context.document.selection())));
    for (const Movable& movable : selectedMovables(context.document, context.player))
        movable.moveTo(edit, movable.pose.position + cells * context.domain().cell);
    edit.commit();
}

} // namespace tw
