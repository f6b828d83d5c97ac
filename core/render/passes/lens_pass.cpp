#include "core/render/passes/lens_pass.h"

namespace tw::render {

void Blur::draw(const Texture& from, const Quad& quad, float x, float y)
{
    setState(Depth::Ignore, Blend::Replace);
    m_program.use().set("source", from).set("reach", Vec3{x, y, 0});
    quad.draw();
}

void LensPass::shrink(const Target& from, Target& to, const Quad& quad)
{
    to.use((from.width + 1) / 2, (from.height + 1) / 2, from.isHighRange);
    m_shrink.use()
        .set("source", from.color)
        .set("texel", Vec3{1 / float(from.width), 1 / float(from.height), 0});
    quad.draw();
}

// Blurring is done at a small size that hardly depends on the picture's, so it costs little and
// looks the same at any render scale.
void LensPass::makeBlurredCopies(const FrameView& shown, SharedResources& shared)
{
    const float deviation = 0.0085f * shown.blur; // Of the shorter side.
    const auto fineFor = [](const Target& target, float width) {
        return float(std::min(target.width, target.height)) * width > 1.7f;
    };
    const Target* last = m_soft = &shared.scene;
    for (size_t level = 0; level == 0 || fineFor(*last, deviation); ++level) {
        if (level == m_halves.size())
            m_halves.emplace_back();
        shrink(*last, m_halves[level], shared.quad);
        if (level == 0 || fineFor(*last, 0.42f * deviation))
            m_soft = &m_halves[level];
        last = &m_halves[level];
    }
    const auto shorter = float(std::min(shown.width, shown.height));
    m_spare.use(last->width, last->height, last->isHighRange);
    m_blur.draw(last->color, shared.quad, deviation * shorter / float(shown.width), 0);
    m_softer.use(last->width, last->height, last->isHighRange);
    m_blur.draw(m_spare.color, shared.quad, 0, deviation * shorter / float(shown.height));
}

void LensPass::draw(const FrameView& shown, SharedResources& shared, GLuint framebuffer)
{
    const View& view = shown.view;
    const auto useFramebuffer = [&] {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, view.width, view.height);
    };
    setState(Depth::Ignore, Blend::Replace);
    const bool blurs = shown.blur > 0,
               resized = shown.width != view.width || shown.height != view.height;
    if (blurs)
        makeBlurredCopies(shown, shared);
    if (resized)
        m_graded.use(shown.width, shown.height, view.linear);
    else
        useFramebuffer();
    m_lens.use(shown.isHighRange && !view.linear ? "TONE_MAP" : "")
        .set("sharp", shared.scene.color)
        .set("soft", (blurs ? *m_soft : shared.scene).color)
        .set("softer", (blurs ? m_softer : shared.scene).color);
    m_lens.set("texel", Vec3{1 / float(shown.width), 1 / float(shown.height), 0})
        .set("grade", Vec4{{blurs ? 1.0f : 0.0f, shown.saturation, shown.vignette},
                           view.linear ? 1.0f : 0.0f});
    shared.quad.draw();
    if (resized) {
        useFramebuffer();
        m_copy.use().set("source", m_graded.color);
        shared.quad.draw();
    }
}

} // namespace tw::render
