#include "core/render/passes/water_pass.h"

#include "core/render/strokes.h"
#include "core/render/water_surface.h"

namespace tw::render {

void WaterPass::prepare(const Stage& stage)
{
    const std::vector<GridBox>& domains = stage.scenery.domains;
    constexpr GridBox nowhere{{1e7f, 1e7f, 1e7f}, {1, 1, 1}, 16};
    m_bodies.resize(std::max<size_t>(domains.size(), 1));
    for (size_t i = 0; i < m_bodies.size(); ++i) {
        Body& body = m_bodies[i];
        const DomainFrame* water = stage.waterIn3d(i);
        if (!body.volume.update(
                stage, domains.empty() || domains[i].isPond() ? nowhere : domains[i], water))
            continue;
        const Int3 nodes = body.volume.nodes;
        body.texture.bind();
        glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, nodes.x, nodes.y, nodes.z, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE,
                     body.volume.texels(water ? water->cells.get() : nullptr, stage.size).data());
        const WaterSurface surface = meshWater(body.volume);
        body.surface.set(surface.vertices, surface.triangles);
    }
}

void WaterPass::draw(const Stage& stage, Studio& studio)
{
    if (std::all_of(stage.scenery.domains.begin(), stage.scenery.domains.end(),
                    [](const GridBox& box) { return box.flatAxis >= 0; }))
        return;
    // Software OpenGL paints the solids on its own threads meanwhile.
    glFlush();
    std::vector<std::vector<BrushStroke>> strokes(m_bodies.size());
    for (size_t i = 0; i < m_bodies.size(); ++i)
        if (const DomainFrame* water = stage.waterIn3d(i))
            strokes[i] = layStrokes(stage, m_bodies[i].volume, *water->points);

    m_behind.copyFrom(studio.scene);
    const bool clearStyle = stage.scenery.look.style == Look::Style::Clear;
    Program& skin = (clearStyle ? m_clear : m_underpainting).use();
    skin.set("behindColor", m_behind.color)
        .set("behindDepth", m_behind.depth)

        .set("pattern", clearStyle ? studio.room : studio.canvas);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (const Body& body : m_bodies) {
        skin.set("domainLow", body.volume.bounds.low).set("domainHigh", body.volume.bounds.high);
        body.surface.draw();
    }

    m_stroke.use()
        .set("brushes", studio.brushes)

        .set("clearStyle", clearStyle ? 1.0f : 0.0f);
    setState(Depth::Test, Blend::Over);
    for (size_t i = 0; i < m_bodies.size(); ++i) {

        const WaterVolume& volume = m_bodies[i].volume;
        m_stroke.set("domainLow", volume.bounds.low)
            .set("domainHigh", volume.bounds.high)
            .set("lift", 0.75f * largest(volume.step));
        m_strokes.setQuads(strokes[i]);
        m_strokes.draw();
    }
}

} // namespace tw::render
