#include "editor/tools/click_tool.h"

#include "editor/document/text.h"
#include "editor/tools/overlay_style.h"

namespace tw {

std::unique_ptr<Gesture> ClickTool::press(const Pointer& pointer)
{
    const std::optional<GroundHit> hit = findSurface(m_context.player, pointer.ray);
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
    m_hovered = pointer ? findSurface(m_context.player, pointer->ray) : std::nullopt;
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

Entity FloodTool::objectAt(const Pointer& /*pointer*/, Vec3 point) const
{
    // The flood starts a little way downhill, since the point itself is only just on the shore.
    const Scenery& scenery = m_context.player.scenery();
    const float step = m_context.domain().cell;
    Vec3 start = point;
    for (int steps = 0; steps < 4; ++steps)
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
