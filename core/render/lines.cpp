#include "core/render/lines.h"

namespace tw::render {

void addBox(Lines& lines, const Bounds& box, const Pose& pose, Line pen)
{
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                pen.from = pose.toParent(box.corner(corner));
                pen.to = pose.toParent(box.corner(corner | bit));
                lines.push_back(pen);
            }
        }
    }
}

void addArrow(Lines& lines, const FrameView& shown, const Line& arrow)
{
    const Vec3 shaft = arrow.to - arrow.from;
    const Vec3 side = normalized(cross(shaft, shown.towardEye(arrow.to))) * (0.16f * length(shaft));
    lines.push_back(arrow);
    for (const float sign : {-1.0f, 1.0f}) {
        lines.push_back(arrow);
        lines.back().from = arrow.to - shaft * 0.3f + side * sign;
    }
}

void LinePass::drawInScene(const Lines& lines, const FrameView& shown)
{
    if (lines.empty())
        return;
    setState(Depth::Write, Blend::Replace);
    m_solid.use().set("target", Vec3{float(shown.width), float(shown.height), 0} / 2);
    m_geometry.setQuads(lines);
    m_geometry.draw();
}

void LinePass::drawOver(const Lines& lines, const FrameView& shown, const Texture& sceneDepth,
                        float hidden)
{
    if (lines.empty())
        return;
    setState(Depth::Ignore, Blend::Over);
    m_over.use().set("target", Vec3{float(shown.view.width), float(shown.view.height), 0} / 2);
    m_over.set("sceneDepth", sceneDepth).set("hidden", hidden);
    m_geometry.setQuads(lines);
    m_geometry.draw();
}

} // namespace tw::render
