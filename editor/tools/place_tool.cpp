#include "editor/tools/place_tool.h"

#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/overlay_style.h"

#include <QTimer>

namespace tw {
namespace {

// Most defaults suit a tank of one metre.
Vec3 usualSize(const ObjectType& type, const Domain& domain)
{
    const bool sized = type.is(Trait::Sized), lifeSize = sized && type.is(Trait::LifeSize);
    const Vec3 tank = domain.bounds().size();
    if (type.is(Trait::Terrain))
        return tank * Vec3{1, 0.33f, 1};
    const Vec3 usual
        = sized ? toVec3(std::get<Triple>(type.find("size")->fallback)) : Vec3::all(0.1f);
    if (domain.has(Capability::Bed))
        return usual * (lifeSize ? 1 : std::min(largest(tank), 8.0f));
    return usual * (largest(tank) * (domain.isSlice() ? 0.5f : 1) / (lifeSize ? 40 : 1));
}

bool standsOnItsPosition(const ObjectType& type)
{
    return type.is(Trait::LifeSize) && !type.is(Trait::Sized);
}

Bounds standingAt(Vec3 foot, Vec3 size)
{
    return {foot - size * Vec3{0.5f, 0, 0.5f}, foot + size * Vec3{0.5f, 1, 0.5f}};
}

class PlaceGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(PlaceGesture)

public:
    PlaceGesture(ToolContext& context, const ObjectType& type, const Pointer& pointer,
                 const GroundHit& ground, std::function<void()> placed)
        : EditGesture(context, tr("Add %1").arg(translated(type.label)))
        , m_type(type)
        , m_placed(std::move(placed))
        , m_press(pointer.position)
        , m_pointer(pointer.position)
        , m_corner(context.snapped(ground.point, pointer))
        , m_tank(context.domain().bounds())
    {
        // From the side, a drag gives the width and the height at once.
        const Vec3 sight = abs(pointer.ray.direction);
        m_normal = sight.y >= 0.02f ? 1 : sight.x > sight.z ? 0 : 2;
        if (m_normal == 1)
            m_corner.y = ground.onSolid ? roundTo(ground.point.y, 1e-4f) : m_tank.low.y;
        m_plane = {ground.point, Vec3::unit(m_normal), true};
    }

    void update(const Pointer& pointer) override
    {
        m_pointer = pointer.position;
        if (m_upright) {
            raise(pointer);
            return;
        }
        m_dragged |= QLineF(m_press, pointer.position).length() >= dragThreshold;
        if (m_dragged)
            spread(pointer);
    }

    bool release(const Pointer& pointer) override
    {
        if (!m_dragged && (m_type.is(Trait::Water) || m_type.is(Trait::Terrain)))
            show({m_tank.low, m_tank.low + m_tank.size() * Vec3{1, 0.25f, 1}});
        else if (const Vec3 size = usualSize(m_type, m_context.domain()); !m_dragged)
            show(standingAt(
                m_corner
                    - Vec3{0, m_normal == 2 && m_context.domain().isSlice() ? size.y / 2 : 0, 0},
                size));
        if (m_dragged && m_normal == 1 && !m_upright && !standsOnItsPosition(m_type)
            && std::abs(pointer.ray.direction.y) < 0.97f) {
            m_upright = {m_plane.under(pointer.ray).value_or(m_corner), {0, 1, 0}, false};
            m_press = pointer.position;
            m_usualBox = m_box;
            m_edit.markComplete();
            return false;
        }
        finish();
        return true;
    }

    // Whoever goes off to another panel did not mean the way there as a height.
    void leave() override
    {
        show(m_usualBox);
        finish();
    }

    void paint(QPainter& painter) const override
    {
        if (m_box.empty())
            return;
        drawLines(painter, boxEdges(m_context.projection, m_box), guideColor);
        drawLabel(painter, m_pointer + QPointF(16, 12), sizeText(m_box.size()));
    }

    QString hint() const override
    {
        return m_upright ? tr("Move up to set the height, and click. Esc cancels.")
                         : tr("Release to keep this footprint. Ctrl switches snapping.");
    }

private:
    void spread(const Pointer& pointer)
    {
        const std::optional<Vec3> point = m_plane.under(pointer.ray);
        if (!point)
            return;
        // A drag past the glass stops at it, which makes it easy to fill the tank from wall to
        // wall.
        Vec3 from = m_corner, to = m_context.snapped(*point, pointer);
        to[m_normal] = from[m_normal];
        if (const Bounds drawn = Bounds{from, from}.joined(to); drawn.overlaps(m_tank)) {
            from = clamp(from, m_tank.low, m_tank.high);
            to = clamp(to, m_tank.low, m_tank.high);
        }
        Bounds box = Bounds{from, from}.joined(to);
        box.high = max(box.high, box.low + Vec3::all(m_context.domain().cell / 5));
        const Vec3 usual = usualSize(m_type, m_context.domain()), ratio = box.size() / usual;
        float third
            = usual[m_normal] * std::sqrt(ratio[(m_normal + 1) % 3] * ratio[(m_normal + 2) % 3]);
        const float most
            = m_tank.size()[m_normal] * (m_normal == 1 && m_type.is(Trait::Water) ? 0.25f : 0.8f);
        third = std::max(roundTo(std::min(third, most), 1e-3f), 1e-3f);
        if (m_context.domain().isSlice() && m_type.is(Trait::Shaped))
            third = m_tank.size().z;
        box.low[m_normal] = from[m_normal] - (m_normal == 1 ? 0 : third / 2);
        box.high[m_normal] = box.low[m_normal] + third;
        show(box);
    }

    void raise(const Pointer& pointer)
    {
        const std::optional<Vec3> point = m_upright->under(pointer.ray);
        if (!point || QLineF(m_press, pointer.position).length() < 2 * dragThreshold)
            return;
        const float height = m_context.snapped(*point, pointer).y - m_corner.y;
        Bounds box = m_usualBox;
        if (height > m_context.domain().cell / 5)
            box.high.y = m_corner.y + height;
        show(box);
    }

    void show(const Bounds& box)
    {
        m_box = box;
        m_edit.replace(m_edit.original());
        Entity object = newObject(m_type, box, m_edit.original());
        if (standsOnItsPosition(m_type)) {
            object.values["position"] = toTriple({box.middle().x, box.low.y, box.middle().z});
            if (m_dragged && m_type.is(Trait::Round))
                object.values["radius"] = tidy(std::max(box.size().x, box.size().z) / 2);
        }
        m_edit.select({m_edit.add(std::move(object))});
        m_edit.preview();
    }

    void finish()
    {
        if (m_edit.commit() && m_placed)
            QTimer::singleShot(0, &m_context.document, m_placed);
    }

    const ObjectType& m_type;
    std::function<void()> m_placed;
    QPointF m_press, m_pointer;
    Vec3 m_corner;
    Bounds m_tank, m_box, m_usualBox;
    int m_normal;
    DragTrack m_plane{};
    std::optional<DragTrack> m_upright;
    bool m_dragged = false;
};

} // namespace

Entity newObject(const ObjectType& type, const Bounds& box, const Scene& scene)
{
    Entity object{
        &type, translated(type.label).toStdString(), {{"position", toTriple(box.middle())}}};
    const Vec3 size = box.size();
    const auto offer = [&](Trait trait, const char* key, const Value& value) {
        if (type.is(trait))
            object.values[key] = value;
    };
    offer(Trait::Sized, "size", toTriple(size));
    offer(Trait::Seeded, "seed", double(freshSeed(scene)));
    offer(Trait::Force, "acceleration", Triple{0, 15, 0});
    if (type.is(Trait::Inflow) || type.is(Trait::Force))
        object.values["axes"] = std::string("own");
    offer(Trait::Body, "model", std::string("crate"));
    offer(Trait::Inflow, "velocity", Triple{0, 1.5, 0});
    offer(Trait::Inflow, "flow", tidy(0.5 * size.x * size.z));
    if (size.z > size.x) { // A boat lies along its footprint.
        offer(Trait::Hull, "size", toTriple({size.z, size.y, size.x}));
        offer(Trait::Hull, "rotation", Triple{0, -90, 0});
    }
    return object;
}

QString PlaceTool::hint() const
{
    if (m_context.player.scenery().isFlat())
        return tr("%1: drag its box. A click, or Enter, adds one of the usual size.")
            .arg(translated(m_type.label));
    if (m_type.is(Trait::Water))
        return tr("Click to fill the tank, or drag the footprint and then the height of a block of "
                  "water.");
    return tr("%1: drag its footprint on the floor or on a solid, then its height. A click, or "
              "Enter, adds one of the usual size.")
        .arg(translated(m_type.label));
}

std::unique_ptr<Gesture> PlaceTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> ground = findGround(m_context.player.scenery(), pointer.ray);
    return ground ? std::make_unique<PlaceGesture>(m_context, m_type, pointer, *ground, m_placed)
                  : nullptr;
}

std::string PlaceTool::hover(const std::optional<Pointer>& pointer)
{
    m_hovered = pointer ? findGround(m_context.player.scenery(), pointer->ray) : std::nullopt;
    return {};
}

void PlaceTool::paint(QPainter& painter, bool dragging) const
{
    const Projection& projection = m_context.projection;
    if (m_hovered && !dragging)
        drawPolyline(painter,
                     circleOnScreen(projection, m_hovered->point, m_hovered->normal,
                                    14 * projection.metresPerPoint(m_hovered->point)),
                     guideColor);
}

bool PlaceTool::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    const Domain domain = m_context.domain();
    Vec3 foot{domain.bounds().middle().x, domain.origin.y, domain.bounds().middle().z};
    foot.y = domain.has(Capability::Bed) ? m_context.player.scenery().groundUnder(foot) : foot.y;
    PlaceGesture(m_context, m_type, {{}, {}, {foot, {0, -1, 0}}}, {foot, {0, 1, 0}, true}, m_placed)
        .release({});
    return true;
}

} // namespace tw
