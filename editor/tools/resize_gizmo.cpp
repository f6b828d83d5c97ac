#include "editor/tools/gizmo.h"
#include "editor/tools/overlay_style.h"

namespace tw {
namespace {

// One object's own box, or else one round them all in the tank's axes.
struct Cage {
    Pose pose;
    Bounds box;
};

Cage cageOf(const std::vector<Movable>& movables)
{
    return movables.size() == 1 ? Cage{movables.front().pose, movables.front().box}
                                : Cage{{}, boundsOf(movables)};
}

class ResizeGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(ResizeGesture)

public:
    /// `sides` is -1 or 1 along each axis whose low or high side is dragged.
    ResizeGesture(ToolContext& context, const Pointer& pointer, Vec3 sides)
        : EditGesture(context, tr("Resize %1").arg(nameOfSelection(context.document.selection())))
        , m_movables(selectedMovables(context.document, context.player, true))
        , m_cage(cageOf(m_movables))
        , m_sides(sides)
        , m_size(m_cage.box.size())
        , m_pointer(pointer.position)
    {
        const bool isPlane = dot(sides, sides) > 1;
        m_track = {m_cage.pose.toParent(m_cage.box.middle() + m_size * sides * 0.5f),
                   m_cage.pose.rotation * (isPlane ? Vec3::all(1) - abs(sides) : sides), isPlane};
        m_grabbed = m_track.under(pointer.ray);
    }

    void update(const Pointer& pointer) override
    {
        const std::optional<Vec3> now = m_track.under(pointer.ray);
        if (!now || !m_grabbed)
            return;
        m_pointer = pointer.position;
        const Bounds& box = m_cage.box;
        m_size = sizeFor(m_cage.pose.rotation.transposeTimes(*now - *m_grabbed) * m_sides, pointer);
        // The opposite side stays put, and so does the bottom of whatever stands on something.
        Vec3 anchor = m_sides;
        anchor.y = anchor.y == 0 ? 1 : anchor.y;
        const Vec3 middle = box.middle() + (m_size - box.size()) * anchor * 0.5f;
        if (m_movables.size() == 1)
            m_movables.front().fitTo(m_edit, {middle - m_size * 0.5f, middle + m_size * 0.5f});
        else
            scaleAll(middle, m_size / max(box.size(), Vec3::all(1e-6f)));
        m_edit.preview();
    }

    void paint(QPainter& painter) const override
    {
        drawLabel(painter, m_pointer + QPointF(16, 12), sizeText(m_size));
    }

    QString hint() const override
    {
        return tr("Shift keeps the proportions; Ctrl switches snapping; Esc cancels.");
    }

private:
    Vec3 sizeFor(Vec3 growth, const Pointer& pointer) const
    {
        const Vec3 old = m_cage.box.size();
        const bool isDomain = m_movables.front().isDomain;
        const float cell
            = isDomain ? gridOf(*m_movables.front().entity).cell : m_context.domain().cell;
        const bool coarse = isDomain || m_context.snaps(pointer);
        Vec3 size = old;
        float ratio = 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (m_sides[axis] == 0)
                continue;
            const float wanted = old[axis] + growth[axis];
            size[axis] = std::max(coarse ? roundTo(wanted, cell) : roundTo(wanted, cell / 50),
                                  coarse ? cell : cell / 10);
            ratio = std::max(ratio, size[axis] / std::max(old[axis], 1e-6f));
        }
        return pointer.shift() ? old * ratio : size;
    }

    // A turned object cannot be sheared, so each of its axes takes the stretch along it.
    void scaleAll(Vec3 newMiddle, Vec3 scale)
    {
        for (const Movable& movable : m_movables) {
            const Vec3 middle = newMiddle + (movable.middle() - m_cage.box.middle()) * scale;
            if (movable.box.empty()) {
                movable.moveTo(m_edit, middle);
                continue;
            }
            const Pose pose = movable.pose;
            const Vec3 own{length(pose.rotation.x * scale), length(pose.rotation.y * scale),
                           length(pose.rotation.z * scale)};
            const Vec3 half = movable.box.size() * own * 0.5f;
            movable.fitTo(m_edit, {pose.toLocal(middle) - half, pose.toLocal(middle) + half});
        }
    }

    std::vector<Movable> m_movables;
    Cage m_cage;
    Vec3 m_sides, m_size;
    QPointF m_pointer;
    DragTrack m_track{};
    std::optional<Vec3> m_grabbed;
};

} // namespace

std::vector<Handle> resizeGizmo(ToolContext& context)
{
    const Cage cage = cageOf(selectedMovables(context.document, context.player, true));
    if (cage.box.empty())
        return {};
    std::vector<Handle> handles;
    for (const QLineF& edge : boxEdges(context.projection, cage.box, cage.pose))
        handles.push_back({Handle::Form::Ring, -1, {edge.p1(), edge.p2()}, nullptr});

    const Vec3 sight = abs(cage.pose.rotation.transposeTimes(
        context.projection.sightAt(cage.pose.toParent(cage.box.middle()))));
    // Knobs on the faces drag along an axis. Those on the edges that point most nearly at the eye,
    // and on the upright ones, drag across a plane.
    forEachIn(Int3::all(-1), Int3::all(2), [&](Int3 at) {
        const Vec3 sides = at.toVec3(), still = Vec3::all(1) - abs(sides);
        const bool isFace = dot(sides, sides) == 1, isEdge = dot(sides, sides) == 2;
        const bool usable = isFace ? dot(abs(sides), sight) < 0.97f
                                   : isEdge && dot(still, sight) > (still.y > 0 ? 0.2f : 0.97f);
        const auto point = context.projection.toScreen(
            cage.pose.toParent(cage.box.middle() + cage.box.size() * sides * 0.5f));
        if (usable && point) {
            handles.push_back({Handle::Form::Knob,
                               isEdge      ? -1
                               : at.x != 0 ? 0
                               : at.y != 0 ? 1
                                           : 2,
                               {*point},
                               [&context, sides](const Pointer& pointer) {
                                   return std::make_unique<ResizeGesture>(context, pointer, sides);
                               }});
        }
    });
    return handles;
}

} // namespace tw
