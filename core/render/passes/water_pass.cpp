#include "core/render/passes/water_pass.h"

#include "core/render/strokes.h"
#include "core/surface/surface_nets.h"
#include <utility>

namespace tw::render {

namespace {

struct LitVertex {
    Vec3 position, normal;
    float speed; // As a share of the speed of foam.
    float depth; // Metres under water.
    float onGlass, sunlight;
};

std::vector<LitVertex> litVertices(const WaterSurface& surface, const WaterVolume& volume)
{
    const float perSpeed = 1 / foamSpeed(volume.bounds);
    std::vector<LitVertex> lit;
    lit.reserve(surface.vertices.size());
    for (const WaterSurface::Vertex& vertex : surface.vertices) {
        const WaterVolume::Corners at = volume.cornersAt(vertex.position);
        lit.push_back({vertex.position, vertex.normal, vertex.speed * perSpeed, at.of(volume.depth),
                       float(vertex.onGlass), at.of(volume.sunlight)});
    }
    return lit;
}

} // namespace

void WaterPass::prepare(const FrameView& shown)
{
    const std::vector<Domain>& domains = shown.scenery.domains;
    constexpr GridBox nowhere{{1e7f, 1e7f, 1e7f}, {1, 1, 1}, 16};
    m_bodies.resize(std::max<size_t>(domains.size(), 1));
    for (size_t i = 0; i < m_bodies.size(); ++i) {
        Body& body = m_bodies[i];
        if (!body.volume.update(
                shown,
                domains.empty() || domains[i].has(Capability::Bed) ? nowhere : GridBox(domains[i]),
                shown.particlesIn3d(i)))
            continue;
        const Int3 nodes = body.volume.nodes;
        body.texture.bind();
        glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, nodes.x, nodes.y, nodes.z, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE,
                     body.volume.texels(CellLayer(shown.water(i)), shown.size).data());
        WaterSurface surface = meshWater(body.volume);
        body.skin = !domains.empty() && domains[i].isOutdoors() ? std::exchange(surface, {})
                                                                : WaterSurface{};
        body.surface.set(litVertices(surface, body.volume), surface.triangles);
    }
}

void WaterPass::draw(const FrameView& shown, SharedResources& shared)
{
    if (std::none_of(shown.scenery.domains.begin(), shown.scenery.domains.end(),
                     [](const Domain& domain) { return domain.isTank() && !domain.isOutdoors(); }))
        return;
    // Software OpenGL paints the solids on its own threads meanwhile.
    glFlush();
    std::vector<std::vector<BrushStroke>> strokes(m_bodies.size());
    for (size_t i = 0; i < m_bodies.size(); ++i)
        if (const PointLayer points = shown.particlesIn3d(i);
            points && !shown.scenery.domains[i].isOutdoors())
            strokes[i] = layStrokes(shown, m_bodies[i].volume, points);

    m_behind.copyFrom(shared.scene);
    const bool clearStyle = shown.scenery.look.style == Look::Style::Clear;
    Program& skin = (clearStyle ? m_clear : m_underpainting).use();
    skin.set("behindColor", m_behind.color)
        .set("behindDepth", m_behind.depth)

        .set("pattern", clearStyle ? shared.backdrop : shared.canvas);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (const Body& body : m_bodies) {
        skin.set("domainLow", body.volume.bounds.low).set("domainHigh", body.volume.bounds.high);
        body.surface.draw();
    }

    m_stroke.use()
        .set("brushes", shared.brushes)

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
