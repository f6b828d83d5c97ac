#include "core/render/passes/pond_pass.h"

#include "core/render/diagnostics.h"
#include "core/render/pond_meshes.h"

#include <utility>

namespace tw::render {
namespace {

// Null unless the frame has water for this very grid.
const SurfaceLayer* surfaceOf(const Stage& stage, size_t domain)
{
    const DomainFrame* water = stage.water(domain);
    return water && water->surface && water->surface->box == stage.scenery.domains[domain]
               ? water->surface.get()
               : nullptr;
}

// Red is how wet the ground is. A diagnostic view has its own colours there instead.
Rgba dampTexel(const Stage& stage, const SurfaceLayer::Column& column, float ground,
               const Legend& legend)
{
    const Diagnostic shown = stage.view.diagnostic;
    if (shown == Diagnostic::Speed || shown == Diagnostic::Pressure) {
        const float value = shown == Diagnostic::Speed
                                ? length(column.flow[0], column.flow[1]) * SurfaceLayer::speedStep
                                : 9810 * (column.level - ground);
        return toRgba(channelsOf(legendColor(value / legend.high)), column.wet);
    }
    if (shown == Diagnostic::Solids)
        return toRgba(channelsOf(legendColor(1)), !column.wet && column.level > ground + 1e-3f);
    const float age = float(stage.frame.time) - column.wetAt;
    return {toByte(column.wet  ? 1
                   : age > 600 ? 0
                               : std::exp2(-age / SurfaceLayer::secondsToHalfDry)),
            0, 0, 0};
}

} // namespace

void PondPass::update(Site& site, const Stage& stage, const GridBox& box,
                      const SurfaceLayer* surface)
{
    if (!site.ground || site.ground->box() != box)
        site.ground.emplace(box);
    const bool changed = site.ground->update(stage.scenery.earthworks);
    const int longest = std::max(box.cells.x, box.cells.z);
    const int stride = 1
                       + (longest - 1)
                             / (stage.view.renderScale < 0.5f ? 128
                                : stage.view.renderScale <= 1 ? 400
                                                              : 1024);
    if (std::exchange(site.stride, stride) != stride || changed) {
        const PondMesh mesh = meshGround(*site.ground, stride, box.origin.y - 0.012f * stage.size);
        site.mesh.set(mesh.vertices, mesh.triangles);
    }
    Hasher cover;
    cover.add(box);
    for (const Earthwork& work : stage.scenery.earthworks)
        if (work.dress)
            cover.add(work.digest, work.color);
    if (std::exchange(site.coverDigest, cover.value()) != cover.value()) {
        const Int3 size = Int3::floorWithin(box.cells.toVec3() * (640 / float(longest)),
                                            Int3::all(1), {1024, 1, 1024});
        site.cover.upload(coverTexels(*site.ground, stage.scenery.earthworks, size).data(), size.x,
                          size.z);
    }

    const int step = 1 + (longest - 1) / 512;
    const Int3 size = surface ? Int3{(box.cells.x - 1) / step + 1, 1, (box.cells.z - 1) / step + 1}
                              : Int3::all(1);
    const Legend legend = legendOf(stage.view.diagnostic, stage.scenery);
    std::vector<Rgba> damp(size.product());
    if (surface)
        forEachIn({}, size, [&](Int3 at) {
            damp[size.offsetOf(at)] = dampTexel(
                stage, surface->columns[box.cells.offsetOf({at.x * step, 0, at.z * step})],
                site.ground->at(at.x * step, at.z * step), legend);
        });
    site.damp.upload(damp.data(), size.x, size.z);
}

void PondPass::drawGround(const Stage& stage, Studio& studio)
{
    if (!m_ripples)
        m_ripples.emplace(paintRipples(), GL_LINEAR_MIPMAP_LINEAR);
    m_sites.resize(stage.scenery.domains.size());
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const GridBox& box = stage.scenery.domains[i];
        if (!box.isPond())
            continue;
        Site& site = m_sites[i];
        update(site, stage, box, surfaceOf(stage, i));
        m_ground.use()
            .set("cover", site.cover)
            .set("damp", site.damp)
            .set("canvas", studio.canvas)
            .set("sunDepth", studio.sunDepth.depth);
        m_ground.set("domainLow", box.bounds().low).set("domainHigh", box.bounds().high);
        site.mesh.draw();
    }
    if (stage.view.transparent)
        return;
    setState(Depth::Test, Blend::Replace);
    const Mat3& eye = stage.eye.rotation;
    m_sky.use()
        .set("rightward", eye.x * stage.spread.x)
        .set("upward", eye.y * stage.spread.y)
        .set("ahead", -eye.z);
    studio.quad.draw();
}

void PondPass::drawWater(const Stage& stage, Studio& studio)
{
    m_behind.copyFrom(studio.scene);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    m_water.use()
        .set("behindColor", m_behind.color)
        .set("behindDepth", m_behind.depth)
        .set("ripples", *m_ripples)
        .set("sunDepth", studio.sunDepth.depth);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        if (const SurfaceLayer* surface = surfaceOf(stage, i)) {
            const PondMesh mesh = meshSurface(*surface, *m_sites[i].ground, m_sites[i].stride);
            m_surface.set(mesh.vertices, mesh.triangles);
            m_water.set("cell", surface->box.cell);
            m_surface.draw();
        }
    }
    for (size_t i = 0; i < m_sites.size(); ++i)
        if (const SurfaceLayer* surface = surfaceOf(stage, i); surface && !surface->spray.empty())
            drawSpray(stage, surface->spray);
}

void PondPass::drawSpray(const Stage& stage, const std::vector<SprayDrop>& spray)
{
    const Camera& camera = stage.view.camera;
    std::vector<std::pair<float, Mark>> marks;
    marks.reserve(spray.size());
    for (const SprayDrop& drop : spray) {
        const bool puff = drop.life > 0;
        const Vec3 toEye = stage.towardEye(drop.position);
        const float distance = length(stage.eye.position - drop.position);
        // It never quite stops leaning upright, so that it does not spin round at the top of its
        // flight.
        const Vec3 flight = drop.velocity - toEye * dot(drop.velocity, toEye);
        const float speed = length(flight);
        const Vec3 axis = normalized(
            flight + stage.eye.rotation.y * (dot(flight, stage.eye.rotation.y) < 0 ? -0.3f : 0.3f));
        const float stretch
            = puff ? 1.35f + 0.09f * std::min(speed, 12.0f) : std::min(2 + 0.55f * speed, 12.0f);
        const float width
            = puff ? drop.width * (0.55f + 0.6f * smoothStep(0, 0.5f, drop.age)) : drop.width;
        // One too fine for the pixels is drawn wider and fainter.
        const float pixel = 2 * stage.spread.y * (camera.orthographic ? camera.distance : distance)
                            / float(stage.height);
        const float drawn = std::max(width, 1.6f * pixel);
        const uint64_t bits = scramble(drop.id);
        marks.push_back({-distance,
                         {drop.position,
                          axis * (0.5f * std::max(width * stretch, drawn)),
                          cross(toEye, axis) * (0.5f * drawn),
                          toRgba(Vec3::all(1), width / drawn),
                          {uint8_t(bits), uint8_t(bits >> 8), toByte(puff),
                           toByte(puff ? drop.age / drop.life : 0)}}});
    }
    setState(Depth::Test, Blend::Over);
    m_spray.use().set("ripples", *m_ripples);
    m_marks.setQuads(inOrder(std::move(marks)));
    m_marks.draw();
}

} // namespace tw::render
