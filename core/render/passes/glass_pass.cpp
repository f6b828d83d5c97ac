#include "core/render/passes/glass_pass.h"

namespace tw::render {
namespace {

bool isGlass(const Prop& prop)
{
    return prop.role == Role::Solid && prop.mesh && prop.finish.isTransparent();
}

} // namespace

bool GlassPass::isNeeded(const FrameView& shown)
{
    return shown.view.diagnostic != Diagnostic::Solids
           && std::any_of(shown.scenery.props.begin(), shown.scenery.props.end(), isGlass);
}

void GlassPass::drawEach(const FrameView& shown, SharedResources& shared, const std::string& words,
                         Blend blend, const Texture& depth)
{
    const Texture& pattern = shared.ripples();
    m_program.use(words + ' ' + shown.surroundings)
        .set("behindColor", shared.behind.color)
        .set("behindDepth", depth)
        .set("pattern", pattern);
    for (const Prop& prop : shown.scenery.props) {
        if (!isGlass(prop))
            continue;
        const bool bends = blend == Blend::Replace, isIce = prop.finish.kind == Finish::Kind::Ice;
        // A model's mesh has the backs of its faces already.
        setState(bends ? Depth::Write : Depth::Test, blend,
                 bends || prop.model ? Faces::Front : Faces::Both);
        // A painted or imported piece of glass is taken to be a vessel, and anything else to be
        // solid.
        const Vec3 extent = prop.region.shape.bounds().size();
        const bool isVessel
            = !isIce && (prop.model || prop.region.shape.kind() == Shape::Kind::Painted);
        m_program.set("paint", Vec4{linear(prop.finish.color), isIce ? 1.0f : 0.0f})
            .set("extent", extent)
            .set("solid", isVessel ? 0.0f : 1.0f)
            .set("thickness", smallest(extent) * (isVessel ? 0.07f : 0.6f));
        shared.meshes.draw(m_program, prop);
    }
}

void GlassPass::drawUnder(const FrameView& shown, SharedResources& shared,
                          const Texture& surfaceDepth)
{
    shared.scene.use();
    drawEach(shown, shared, "TINT UNDER", Blend::Multiply, surfaceDepth);
    drawEach(shown, shared, "SHINE UNDER", Blend::Add, surfaceDepth);
}

void GlassPass::draw(const FrameView& shown, SharedResources& shared)
{
    drawEach(shown, shared, "TINT", Blend::Multiply, shared.behind.depth);
    drawEach(shown, shared, "SHINE", Blend::Add, shared.behind.depth);
    shared.copySceneBehind(shown);
    drawEach(shown, shared, "BEND", Blend::Replace, shared.behind.depth);
}

} // namespace tw::render
