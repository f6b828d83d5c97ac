#include "editor/tools/click_tool.h"

#include "editor/document/text.h"
#include "editor/tools/overlay_style.h"

namespace tw {
namespace {

// Whether a solid lies on all four sides of a free point.
bool surrounds(const Region& solid, Vec3 point)
{
    const std::array<Vec3, 4> ways{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return solid.distance(point) > 0 && std::all_of(ways.begin(), ways.end(), [&](Vec3 way) {
               return intersect(Ray{point, way}, solid).has_value();
           });
}

} // namespace

std::unique_ptr<Gesture> ClickTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> hit = aim(pointer.ray);
    if (!hit)
        return nullptr;
    Entity object = objectAt(pointer, m_context.rounded(hit->point));
    object.name = translated(object.kind->label).toStdString();
    if (const Player& player = m_context.player; player.isPlaying() || !object.is(Trait::Water))
        object.values["start"]
            = tidy(player.timing().timeOf(player.playhead() + (player.isPlaying() ? 6 : 0)));
    Edit edit(m_context.document,
              QCoreApplication::translate("PlaceGesture", "Add %1").arg(toQString(object.name)));
    edit.add(withoutUnusedKeys(std::move(object), edit.scene()));
    edit.commit();
    return nullptr;
}

std::string ClickTool::hover(const std::optional<Pointer>& pointer)
{
    m_hovered = pointer ? aim(pointer->ray) : std::nullopt;
    return {};
}

void ClickTool::paint(QPainter& painter, bool /*dragging*/) const
{
    if (m_hovered)
        drawPolyline(
            painter,
            circleOnScreen(m_context.projection, m_hovered->point, m_hovered->normal, radius()),
            guideColor, 1.6);
}

Entity BlastTool::objectAt(const Pointer& pointer, Vec3 point) const
{
    Entity blast{m_context.document.catalogue().objectType("blast"),
                 {},
                 {{"position", toTriple(point)}, {"radius", tidy(radius())}}};
    if (pointer.shift())
        blast.values["crater_depth"] = tidy(0.5f * radius());
    return blast;
}

std::optional<GroundHit> FloodTool::aim(const Ray& ray) const
{
    const Domain domain = m_context.domain();
    const Scenery& scenery = m_context.player.scenery();
    std::optional<GroundHit> hit = ClickTool::aim(ray);
    const std::optional<Span> span = intersect(ray, domain.bounds());
    if (domain.has(Capability::Bed) || scenery.isFlat() || !span)
        return domain.has(Capability::Bed) || scenery.isFlat() ? hit : std::nullopt;
    if (!hit || !hit->onSolid || length(hit->point - ray.origin) > span->leave) {
        // The far glass, unless the floor comes first, and then the near one.
        const Vec3 far = ray.at(span->leave),
                   point = far.y > domain.origin.y + domain.cell / 2 ? far : ray.at(span->enter);
        const Bounds inner = domain.bounds().grown(-domain.cell / 2);
        return GroundHit{clamp(point, inner.low, inner.high), {0, 1, 0}};
    }
    // A cup may be clicked from outside, and a rock's side is the shore of what is round it.
    const Vec3 across = normalized(hit->normal * Vec3{1, 0, 1}) * (domain.cell / 2);
    for (const Prop& prop : scenery.props)
        if (prop.role == Role::Solid && std::abs(prop.region.distance(hit->point)) < domain.cell / 4
            && !surrounds(prop.region, hit->point + across))
            for (int step = 1;
                 step < 100 && prop.region.bounds().contains(hit->point - across * float(step))
                 && across != Vec3{};
                 ++step)
                if (const Vec3 inside = hit->point - across * float(step);
                    prop.region.distance(inside) > domain.cell / 2
                    && surrounds(prop.region, inside))
                    return GroundHit{inside, {0, 1, 0}};
    return GroundHit{hit->point + across * 1.5f, {0, 1, 0}};
}

Entity FloodTool::objectAt(const Pointer& /*pointer*/, Vec3 point) const
{
    // The flood starts a little way downhill, since the point itself is only just on the shore.
    const Scenery& scenery = m_context.player.scenery();
    const float step = m_context.domain().cell;
    Vec3 start = point;
    for (int steps = 0; steps < 4 && m_context.domain().has(Capability::Bed); ++steps)
        for (const Vec3 other : {start + Vec3{step, 0, 0}, start - Vec3{step, 0, 0},
                                 start + Vec3{0, 0, step}, start - Vec3{0, 0, step}})
            start = scenery.groundUnder(other) < scenery.groundUnder(start) ? other : start;
    return {m_context.document.catalogue().objectType("water"),
            {},
            {{"position", toTriple(start - Vec3{0, step / 2, 0})},
             {"size", toTriple(Vec3::all(step))},
             {"floods", true}}};
}

} // namespace tw
