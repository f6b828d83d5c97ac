#include "editor/tools/stroke_tool.h"

#include "core/scene/edits.h"
#include "editor/document/text.h"
#include "editor/io/import/imports.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/overlay_style.h"

namespace tw {
namespace {

constexpr double knobPoints = 8;

const std::vector<Stroke>& strokesOf(const Entity& object)
{
    return object.get<std::vector<Stroke>>("strokes");
}

// A freehand stroke has far more points than could be told apart, so only some get knobs.
std::vector<qsizetype> knobsOf(const QPolygonF& line)
{
    std::vector<qsizetype> knobs;
    for (qsizetype i = 0; i < line.size(); ++i)
        if (i == 0 || i + 1 == line.size()
            || std::min(QLineF(line[knobs.back()], line[i]).length(),
                        2 * QLineF(line.back(), line[i]).length())
                   > 4 * knobPoints)
            knobs.push_back(i);
    return knobs;
}

// How far each point follows a knob: wholly at it, and not at all from its neighbours on.
std::vector<float> sharesAbout(const std::vector<qsizetype>& knobs, size_t knob)
{
    std::vector<float> shares(size_t(knobs.back()) + 1);
    const qsizetype own = knobs[knob];
    shares[size_t(own)] = 1;
    for (const qsizetype other :
         {knobs[knob > 0 ? knob - 1 : 0], knobs[std::min(knob + 1, knobs.size() - 1)]})
        for (qsizetype i = std::min(own, other) + 1; i < std::max(own, other); ++i)
            shares[size_t(i)] = float(i - other) / float(own - other);
    return shares;
}

class StrokeGesture final : public EditGesture {
public:
    StrokeGesture(ToolContext& context, EntityPtr object, const Pose& frame, size_t stroke,
                  std::vector<float> shares, size_t held, const Pointer& pointer)
        : EditGesture(context, StrokeTool::tr("Reshape %1").arg(toQString(object->name)))
        , m_object(std::move(object))
        , m_frame(frame)
        , m_stroke(stroke)
        , m_shares(std::move(shares))
        , m_press(pointer.position)
    {
        const Vec3 sight = abs(pointer.ray.direction);
        m_track = {frame.toParent(toVec3(strokesOf(*m_object)[stroke].points[held])),
                   Vec3::unit(pointer.shift() || sight.y > 0.12f ? 1
                              : sight.x > sight.z                ? 0
                                                                 : 2),
                   !pointer.shift()};
        m_grabbed = m_track.under(pointer.ray);
    }

    void update(const Pointer& pointer) override
    {
        const std::optional<Vec3> now = m_track.under(pointer.ray);
        m_isDragging |= QLineF(m_press, pointer.position).length() >= dragThreshold;
        if (!m_isDragging || !now || !m_grabbed)
            return;
        const Vec3 shift
            = (m_context.snapped(m_track.anchor + *now - *m_grabbed, pointer) - m_track.anchor)
              * (m_track.isPlane ? Vec3::all(1) - m_track.direction : m_track.direction);
        std::vector<Stroke> strokes = strokesOf(*m_object);
        for (size_t i = 0; i < m_shares.size(); ++i)
            if (Triple& point = strokes[m_stroke].points[i]; m_shares[i] > 0)
                point = toTriple(toVec3(point)
                                 + m_frame.rotation.transposeTimes(shift) * m_shares[i]);
        m_edit.set(m_object->name, "strokes", strokes);
        m_edit.preview();
    }

private:
    EntityPtr m_object;
    Pose m_frame;
    size_t m_stroke;
    std::vector<float> m_shares;
    QPointF m_press;
    DragTrack m_track{};
    std::optional<Vec3> m_grabbed;
    bool m_isDragging = false;
};

} // namespace

EntityPtr StrokeTool::chosen() const
{
    const EntityPtr object = m_context.document.isSelected(m_object)
                                 ? m_context.document.scene().find(m_object)
                                 : nullptr;
    return object && isPainted(*object) && strokesOf(*object).size() == m_strokeCount ? object
                                                                                      : nullptr;
}

Pose StrokeTool::frameOf(const Entity& object) const
{
    const Hierarchy& hierarchy = m_context.document.hierarchy();
    return hierarchy.frameOf(hierarchy.indexOf(object.name), m_context.document.instant());
}

QPolygonF StrokeTool::onScreen(const Pose& frame, const Stroke& stroke) const
{
    QPolygonF line;
    for (const Triple& point : stroke.points) {
        const std::optional<QPointF> seen
            = m_context.projection.toScreen(frame.toParent(toVec3(point)));
        if (!seen)
            return {};
        line << *seen;
    }
    return line;
}

QString StrokeTool::hint() const
{
    return chosen() ? tr("Drag the stroke or one of its knobs, and with Shift up and down. Y "
                         "splits it off; Delete removes it.")
                    : tr("Click a stroke of paint.");
}

void StrokeTool::choose(const Pointer& pointer)
{
    const Hierarchy& hierarchy = m_context.document.hierarchy();
    double least = HUGE_VAL;
    m_object.clear();
    for (size_t i = 0; i < hierarchy.scene().objects.size(); ++i) {
        const Entity& object = *hierarchy.scene().objects[i];
        if (!isPainted(object) || hierarchy.inherits(i, "locked")
            || hierarchy.inherits(i, "hidden"))
            continue;
        const Pose frame = frameOf(object);
        const std::vector<Stroke>& strokes = strokesOf(object);
        for (size_t k = 0; k < strokes.size(); ++k) {
            const QPolygonF line = onScreen(frame, strokes[k]);
            const double reach
                = std::max(knobPoints, strokes[k].radius
                                           / m_context.projection.metresPerPoint(
                                               frame.toParent(toVec3(strokes[k].points.front()))));
            for (qsizetype p = 0; p < line.size(); ++p)
                if (const double distance = distanceToLine(
                        pointer.position, {line[std::max<qsizetype>(p - 1, 0)], line[p]});
                    distance < std::min(least, reach)) {
                    least = distance;
                    m_object = object.name;
                    m_stroke = k;
                    m_strokeCount = strokes.size();
                }
        }
    }
    m_context.document.select(m_object.empty() ? Selection() : Selection{m_object});
}

std::unique_ptr<Gesture> StrokeTool::press(const Pointer& pointer)
{
    if (const EntityPtr object = chosen()) {
        const QPolygonF line = onScreen(frameOf(*object), strokesOf(*object)[m_stroke]);
        const std::vector<qsizetype> knobs = knobsOf(line);
        for (size_t k = 0; k < knobs.size(); ++k)
            if (QLineF(line[knobs[k]], pointer.position).length() < knobPoints)
                return std::make_unique<StrokeGesture>(m_context, object, frameOf(*object),
                                                       m_stroke, sharesAbout(knobs, k),
                                                       size_t(knobs[k]), pointer);
    }
    choose(pointer);
    const EntityPtr object = chosen();
    return object ? std::make_unique<StrokeGesture>(
               m_context, object, frameOf(*object), m_stroke,
               std::vector<float>(strokesOf(*object)[m_stroke].points.size(), 1), 0, pointer)
                  : nullptr;
}

void StrokeTool::paint(QPainter& painter, bool /*dragging*/) const
{
    for (const EntityPtr& object : m_context.document.selected())
        for (size_t k = 0; isPainted(*object) && k < strokesOf(*object).size(); ++k) {
            const Stroke& stroke = strokesOf(*object)[k];
            const QPolygonF line = onScreen(frameOf(*object), stroke);
            const bool isChosen = object == chosen() && k == m_stroke;
            drawPolyline(painter, line,
                         isChosen       ? activeColor
                         : stroke.erase ? axisColors[0]
                                        : guideColor,
                         isChosen ? 2 : 1.2);
            painter.setPen(QPen(rimColor, 1.2));
            painter.setBrush(activeColor);
            for (const qsizetype knob : isChosen ? knobsOf(line) : std::vector<qsizetype>())
                painter.drawEllipse(line[knob], 4.5, 4.5);
        }
}

bool StrokeTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (!takesKey(key))
        return false;
    takeOut(key == Qt::Key_Y);
    return true;
}

void StrokeTool::takeOut(bool keepsIt)
{
    Edit edit(m_context.document, keepsIt ? tr("Split off a stroke") : tr("Delete a stroke"));
    const EntityPtr object = chosen();
    if (!object)
        return;
    std::vector<Stroke> rest = strokesOf(*object), own{rest[m_stroke]};
    const auto next = rest.erase(rest.begin() + ptrdiff_t(m_stroke));
    std::copy_if(next, rest.end(), std::back_inserter(own),
                 [](const Stroke& stroke) { return stroke.erase; });
    const bool isLast = !hasPicture(*object)
                        && std::all_of(rest.begin(), rest.end(),
                                       [](const Stroke& stroke) { return stroke.erase; });
    if (keepsIt && (isLast || own.front().erase))
        return;
    const Hierarchy& hierarchy = m_context.document.hierarchy();
    Scene scene = isLast && hierarchy.childrenOf(hierarchy.indexOf(object->name)).empty()
                      ? without(edit.scene(), {object->name})
                      : withValue(edit.scene(), object->name, "strokes", rest);
    m_object.clear();
    if (keepsIt) { // It goes on as it was: with what was rubbed out of it, and with the same keys.
        Entity split = *object;
        split.values["strokes"] = own;
        split.values.erase("file");
        scene = withObject(std::move(scene), std::move(split));
        m_object = scene.objects.back()->name;
        m_stroke = 0;
        m_strokeCount = own.size();
        for (const size_t track : hierarchy.tracksOf(hierarchy.indexOf(object->name)))
            scene.tracks.emplace_back(edit.scene().tracks[track]).target = m_object;
        edit.select({m_object});
    }
    edit.replace(std::move(scene));
    edit.commit();
}

} // namespace tw
