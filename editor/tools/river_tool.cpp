#include "core/geometry/course.h"
#include "editor/document/text.h"
#include "editor/tools/open_water_tools.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"
#include <utility>

namespace tw {
namespace {

bool hasPond(const ToolContext& context)
{
    const std::vector<Domain>& domains = context.player.scenery().domains;
    return std::any_of(domains.begin(), domains.end(),
                       [](const Domain& domain) { return domain.has(Capability::Bed); });
}

QPolygonF onGround(const ToolContext& context, const std::vector<Vec3>& points)
{
    QPolygonF line;
    for (const Vec3 point : points)
        if (const auto seen = context.projection.toScreen(
                {point.x, context.player.scenery().groundUnder(point), point.z}))
            line << *seen;
    return line;
}

// Only its line shows until it is done, so that the ground holds still under the pointer.
class RiverGesture final : public EditGesture {
public:
    RiverGesture(ToolContext& context, std::vector<Vec3> points, QPointF press,
                 std::function<void()> placed)
        : EditGesture(
            context, QCoreApplication::translate("PlaceGesture", "Add %1").arg(translated("River")))
        , m_points(std::move(points))
        , m_next(m_points.back())
        , m_last(press)
        , m_placed(std::move(placed))
    {
    }

    void update(const Pointer& pointer) override
    {
        constexpr double apart = 60; // Points of the screen.
        if (const std::optional<GroundHit> hit
            = findGround(m_context.player.scenery(), pointer.ray))
            m_next = hit->point;
        if (m_isHeld && QLineF(m_last, pointer.position).length() > apart)
            addPoint(pointer);
    }

    bool release(const Pointer& pointer) override
    {
        const bool isNew = QLineF(m_last, pointer.position).length() > 2 * dragThreshold;
        if (isNew)
            addPoint(pointer);
        if (m_points.size() < 2 || (!std::exchange(m_isHeld, false) && isNew))
            return m_isHeld = false;
        finish();
        return true;
    }

    void leave() override { m_points.size() < 2 ? m_edit.cancel() : finish(); }

    void paint(QPainter& painter) const override
    {
        std::vector<Vec3> points = m_points;
        points.push_back(m_next);
        drawPolyline(painter,
                     onGround(m_context, Course(points, 2 * m_context.brushUnit()).stations()),
                     activeColor, 2);
    }

    QString hint() const override
    {
        return RiverTool::tr("Click each bend, and the last point twice. Esc cancels.");
    }

    void finish()
    {
        const Bounds box = m_context.domain().bounds();
        const Vec3 first = m_context.rounded(m_points.front());
        std::vector<Triple> points;
        points.reserve(m_points.size());
        for (const Vec3 point : m_points)
            points.push_back(toTriple(m_context.rounded(point - first) * Vec3{1, 0, 1}));
        // A stream that suits the grid, at a Froude number of about a third.
        const double width = QByteArray::number(std::max(8 * m_context.domain().cell,
                                                         std::min(box.size().x, box.size().z) / 16),
                                                'g', 1)
                                 .toDouble(),
                     depth = width / 5;
        m_edit.select({m_edit.add(
            {m_context.document.catalogue().objectType("river"),
             translated("River").toStdString(),
             {{"position", toTriple(first)},
              {"points", points},
              {"width", tidy(width)},
              {"depth", tidy(depth)},
              {"flow",
               QByteArray::number(0.3 * width * depth * std::sqrt(standardGravity * depth), 'g', 2)
                   .toDouble()}}})});
        if (m_edit.commit())
            QMetaObject::invokeMethod(&m_context.document, m_placed, Qt::QueuedConnection);
    }

private:
    void addPoint(const Pointer& pointer)
    {
        m_points.push_back(m_next);
        m_last = pointer.position;
    }

    std::vector<Vec3> m_points;
    Vec3 m_next;
    QPointF m_last;
    bool m_isHeld = true;
    std::function<void()> m_placed;
};

class RiverPointGesture final : public EditGesture {
public:
    /// `points` already has the one at `index`, which is at `place`.
    RiverPointGesture(ToolContext& context, const Movable& river, std::vector<Triple> points,
                      size_t index, Vec3 place, const Pointer& pointer)
        : EditGesture(context, RiverTool::tr("Reshape %1").arg(toQString(river.entity->name)))
        , m_name(river.entity->name)
        , m_pose(river.pose)
        , m_points(std::move(points))
        , m_index(index)
        , m_track{place, {0, 1, 0}, true}
        , m_removes(pointer.shift())
    {
        if (m_removes && m_points.size() > 2)
            m_points.erase(m_points.begin() + ptrdiff_t(index));
        show();
    }

    void update(const Pointer& pointer) override
    {
        const std::optional<Vec3> point = m_track.under(pointer.ray);
        if (!point || m_removes)
            return;
        m_points[m_index] = toTriple(
            m_context.rounded(m_pose.toLocal(m_context.snapped(*point, pointer))) * Vec3{1, 0, 1});
        show();
    }

    QString hint() const override
    {
        return RiverTool::tr(
            "Drag a knob to move a point, or a square to add one. Shift-click removes one.");
    }

private:
    void show()
    {
        m_edit.set(m_name, "points", m_points);
        m_edit.preview();
    }

    std::string m_name;
    Pose m_pose;
    std::vector<Triple> m_points;
    size_t m_index;
    DragTrack m_track;
    bool m_removes;
};

} // namespace

QString RiverTool::hint() const
{
    return hasPond(m_context)
               ? tr("Drag along the ground where the river is to run, or click each of its bends.")
               : tr("A river runs over the ground of a pond. Choose that solver for the domain "
                    "first.");
}

std::unique_ptr<Gesture> RiverTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> hit = findGround(m_context.player.scenery(), pointer.ray);
    return hit && hasPond(m_context) ? std::make_unique<RiverGesture>(
               m_context, std::vector{hit->point}, pointer.position, m_placed)
                                     : nullptr;
}

bool RiverTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !hasPond(m_context))
        return false;
    const Bounds box = m_context.domain().bounds();
    RiverGesture(m_context,
                 {box.low + box.size() * Vec3{0, 0, 0.4f},
                  box.low + box.size() * Vec3{0.5f, 0, 0.6f},
                  box.low + box.size() * Vec3{1, 0, 0.4f}},
                 {}, m_placed)
        .finish();
    return true;
}

std::vector<Handle> riverHandles(ToolContext& context)
{
    const std::vector<Movable> movables = selectedMovables(context.document, context.player);
    if (movables.size() != 1 || !movables.front().entity->is(Trait::River))
        return {};
    const Movable& river = movables.front();
    const auto points = river.entity->get<std::vector<Triple>>("points");
    std::vector<Handle> handles;
    for (size_t half = 0; half + 1 < 2 * points.size(); ++half) {
        const size_t index = (half + 1) / 2;
        const Vec3 local
            = mix(toVec3(points[half / 2]), toVec3(points[index]), 0.5f) * Vec3{1, 0, 1};
        Vec3 place = river.pose.toParent(local);
        place.y = context.player.scenery().groundUnder(place);
        const std::optional<QPointF> seen = context.projection.toScreen(place);
        if (!seen)
            continue;
        const bool adds = half % 2 == 1;
        handles.push_back(
            {adds ? Handle::Form::Plate : Handle::Form::Knob, -1,
             adds ? QPolygonF(QRectF(*seen - QPointF(4, 4), QSizeF(8, 8))) : QPolygonF{*seen},
             [&context, river, index, local, place, adds](const Pointer& pointer) {
                 auto all = river.entity->get<std::vector<Triple>>("points");
                 if (adds)
                     all.insert(all.begin() + ptrdiff_t(index), toTriple(context.rounded(local)));
                 return std::make_unique<RiverPointGesture>(context, river, std::move(all), index,
                                                            place, pointer);
             }});
    }
    return handles;
}

} // namespace tw
