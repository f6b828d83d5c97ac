#include "core/render/passes/overlay_pass.h"

#include "core/render/passes/solid_pass.h"
#include "core/render/viewpoint.h"

namespace tw::render {
namespace {

struct HelperStyle {
    Vec3 color;
    float fill, edge; ///< Opacities.
};

HelperStyle styleOf(const Prop& prop)
{
    if (prop.viewpoint)
        return {{0.85f, 0.85f, 0.9f}, 0.3f, 0.7f};
    if (prop.role == Role::Water)
        return {{0.5f, 0.75f, 1}, 0, 0.35f};
    if (prop.role == Role::Flow)
        return {{0.25f, 0.9f, 0.4f}, 0.22f, 0.9f};
    if (prop.role == Role::Ink)
        return {mix(channelsOf(prop.finish.color), Vec3::all(1), 0.3f), 0.1f, 0.8f};
    if (prop.role == Role::Force)
        return {{1, 0.27f, 0.22f}, 0.18f, 0.9f};
    return {{1, 0.85f, 0.2f}, 0.16f, 0.9f};
}

// One at each point of a coarse lattice that is inside the region.
void addArrows(Lines& lines, const FrameView& shown, const Prop& prop, Rgba color)
{
    const Bounds& box = prop.region.shape.bounds();
    const float pitch = std::max(largest(box.size()) / 5, 0.07f * shown.size);
    const Int3 count = Int3::floorWithin(box.size() / pitch, Int3::all(1),
                                         {5, 5, shown.scenery.isFlat() ? 1 : 5});
    const Vec3 half = normalized(prop.arrow) * (0.4f * pitch);
    forEachIn({}, count, [&](Int3 at) {
        Vec3 point = prop.region.pose.toParent(
            box.low + box.size() * (at.toVec3() + Vec3::all(0.5f)) / count.toVec3());
        // Paint seldom passes through the lattice, so points that are near it move in.
        const float gap = prop.region.distance(point);
        if (gap > 0.5f * pitch)
            return;
        if (gap > 0)
            point -= prop.region.normal(point) * (gap + 0.4f * prop.region.shape.thickness());
        addArrow(lines, shown, {point - half, point + half, color, 1.3f * lineWidth(shown.view)});
    });
}

void addFrustum(Lines& lines, const FrameView& shown, const Prop& prop, Line pen)
{
    const Camera camera = cameraAt(*prop.viewpoint);
    const Pose pose = camera.pose();
    const auto corner = [&](int i) {
        const Vec3 signs{i % 4 < 2 ? 1.0f : -1.0f, (i + 1) % 4 < 2 ? 1.0f : -1.0f, 0};
        return pose.toParent((camera.spread(16.0f / 9) * signs - Vec3{0, 0, 1})
                             * (0.15f * shown.size));
    };
    for (int i = 0; i < 4; ++i) {
        pen.from = corner(i);
        for (const Vec3 end : {pose.position, corner(i + 1)}) {
            pen.to = end;
            lines.push_back(pen);
        }
    }
}

// In clip space, or all of it if part of the box is behind the eye.
Bounds onScreen(const FrameView& shown, const Bounds& box)
{
    Bounds area;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = box.corner(corner);
        const float w = shown.clip[3].at(point);
        if (w <= 0)
            return {{-1, -1, 0}, {1, 1, 0}};
        area = area.joined(Vec3{shown.clip[0].at(point) / w, shown.clip[1].at(point) / w, 0});
    }
    return area;
}

} // namespace

void OverlayPass::draw(const FrameView& shown, SharedResources& shared, GLuint framebuffer)
{
    if (shown.view.showHelpers)
        drawHelpers(shown, shared);
    drawOutlines(shown, shared, framebuffer);
}

void OverlayPass::drawHelpers(const FrameView& shown, SharedResources& shared)
{
    Lines lines;
    setState(Depth::Ignore, Blend::Over, Faces::Front);
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role == Role::Solid || prop.role == Role::Light || !prop.mesh)
            continue;
        // A camera that is being looked through would only be in the way.
        if (prop.viewpoint
            && length(prop.viewpoint->position - shown.eye.position) < 0.3f * shown.size)
            continue;
        const HelperStyle style = styleOf(prop);
        const Line pen{{}, {}, toRgba(style.color, style.edge), lineWidth(shown.view)};
        const bool boxy = prop.region.shape.kind() == Shape::Kind::Box;
        if (boxy)
            addBox(lines, prop.region.shape.bounds(), prop.region.pose, pen);
        if (!boxy || style.fill > 0)
            shared.meshes.draw(m_region.use()
                                   .set("tint", Vec4{style.color, style.fill})
                                   .set("rim", boxy ? 0 : style.edge),
                               prop);
        if (prop.arrow != Vec3{})
            addArrows(lines, shown, prop,
                      toRgba(mix(style.color, Vec3::all(1), 0.15f), style.edge));
        if (prop.viewpoint)
            addFrustum(lines, shown, prop, pen);
    }
    shared.lines.drawOver(lines, shown, shared.scene.depth, 0.45f);
}

void OverlayPass::drawOutlines(const FrameView& shown, SharedResources& shared, GLuint framebuffer)
{
    const View& view = shown.view;
    Bounds area;
    for (const Prop& prop : shown.scenery.props) {
        const Vec3 marks{float(view.selected.count(prop.name)),
                         !view.hovered.empty() && prop.name == view.hovered ? 1.0f : 0.0f,
                         view.showHelpers && !shown.scenery.isFlat() && isPaintedWall(prop) ? 1.0f
                                                                                            : 0.0f};
        if (marks == Vec3{} || !prop.mesh)
            continue;
        if (area.empty()) {
            m_mask.use(view.width, view.height);
            clear({});
            setState(Depth::Ignore, Blend::Lightest, Faces::Front);
            m_caster.use().set("projection", shown.clip);
        }
        shared.meshes.draw(m_caster.set("shade", Vec4{marks, 0}), prop);
        area = area.joined(onScreen(shown, prop.region.bounds()));
    }
    if (area.empty())
        return;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const Vec3 reach
        = Vec3{1 / float(view.width), 1 / float(view.height), 0} * (1.2f * lineWidth(view));
    setState(Depth::Ignore, Blend::Over);
    m_outline.use().set("mask", m_mask.color).set("reach", reach);
    m_outline.set("low", max(area.low - reach * 4, Vec3::all(-1)))
        .set("high", min(area.high + reach * 4, Vec3::all(1)));
    shared.quad.draw();
}

} // namespace tw::render
