#include "core/render/passes/pond_pass.h"

#include "core/base/parallel.h"
#include "core/render/diagnostics.h"
#include "core/surface/height_meshes.h"

#include <utility>

namespace tw::render {
namespace {

// False unless the frame has water for this very grid.
SurfaceLayer surfaceOf(const FrameView& shown, size_t domain)
{
    const SurfaceLayer surface(shown.water(domain));
    return surface.box == shown.scenery.domains[domain] ? surface : SurfaceLayer();
}

// The colour of the ground, and its roughness in alpha, for `size` points across the pond.
std::vector<Rgba> coverTexels(const Ground& ground, const std::vector<Earthwork>& works, Int3 size)
{
    const Bounds bounds = ground.box().bounds();
    std::vector<Rgba> texels(size.product());
    parallelFor(size.z, [&](int z) {
        for (int x = 0; x < size.x; ++x) {
            Vec3 point
                = bounds.low
                  + bounds.size() * Vec3{float(x) + 0.5f, 0, float(z) + 0.5f} / size.toVec3();
            point.y = ground.under(point);
            Cover cover;
            for (const Earthwork& work : works)
                if (work.dress && work.reaches(point))
                    work.dress(point, cover);
            texels[x + size.x * z] = toRgba(cover.color, cover.roughness);
        }
    });
    return texels;
}

// Red is how wet the ground is. A diagnostic view has its own colours there instead.
Rgba dampTexel(const FrameView& shown, const SurfaceLayer::Column& column, float ground,
               const Legend& legend)
{
    const Diagnostic diagnostic = shown.view.diagnostic;
    if (diagnostic == Diagnostic::Speed || diagnostic == Diagnostic::Pressure) {
        const float value = diagnostic == Diagnostic::Speed ? length(column.velocity())
                                                            : 9810 * (column.level - ground);
        return toRgba(channelsOf(legendColor(value / legend.high)), column.wet);
    }
    if (diagnostic == Diagnostic::Solids)
        return toRgba(channelsOf(legendColor(1)), !column.wet && column.level > ground + 1e-3f);
    const float age = float(shown.frame.time) - column.wetAt;
    return {toByte(column.wet  ? 1
                   : age > 600 ? 0
                               : std::exp2(-age / SurfaceLayer::secondsToHalfDry)),
            0, 0, 0};
}

} // namespace

void PondPass::update(Site& site, const FrameView& shown, const GridBox& box,
                      const SurfaceLayer& surface)
{
    if (!site.ground || site.ground->box() != box)
        site.ground.emplace(box);
    const bool changed = site.ground->update(shown.scenery.earthworks);
    const int longest = std::max(box.cells.x, box.cells.z);
    const int stride = 1
                       + (longest - 1)
                             / (shown.view.renderScale < 0.5f ? 128
                                : shown.view.renderScale <= 1 ? 400
                                                              : 1024);
    if (std::exchange(site.stride, stride) != stride || changed) {
        const HeightMesh mesh
            = meshGround(*site.ground, stride, box.origin.y - 0.012f * shown.size);
        site.mesh.set(mesh.vertices, mesh.triangles);
    }
    Hasher cover;
    cover.add(box);
    for (const Earthwork& work : shown.scenery.earthworks)
        if (work.dress)
            cover.add(work.digest, work.color);
    if (std::exchange(site.coverDigest, cover.value()) != cover.value()) {
        const Int3 size = Int3::floorWithin(box.cells.toVec3() * (640 / float(longest)),
                                            Int3::all(1), {1024, 1, 1024});
        site.cover.upload(coverTexels(*site.ground, shown.scenery.earthworks, size).data(), size.x,
                          size.z);
    }

    const int step = 1 + (longest - 1) / 512;
    const Int3 size = surface ? Int3{(box.cells.x - 1) / step + 1, 1, (box.cells.z - 1) / step + 1}
                              : Int3::all(1);
    const Legend legend = legendOf(shown.view.diagnostic, shown.scenery);
    std::vector<Rgba> damp(size.product());
    if (surface)
        forEachIn({}, size, [&](Int3 at) {
            damp[size.offsetOf(at)] = dampTexel(
                shown, surface.columns[box.cells.offsetOf({at.x * step, 0, at.z * step})],
                site.ground->at(at.x * step, at.z * step), legend);
        });
    site.damp.upload(damp.data(), size.x, size.z);
}

void PondPass::drawGround(const FrameView& shown, SharedResources& shared)
{
    if (!m_ripples)
        m_ripples.emplace(paintRipples(), GL_LINEAR_MIPMAP_LINEAR);
    m_sites.resize(shown.scenery.domains.size());
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const Domain& box = shown.scenery.domains[i];
        if (!box.has(Capability::Bed))
            continue;
        Site& site = m_sites[i];
        update(site, shown, box, surfaceOf(shown, i));
        m_ground.use()
            .set("cover", site.cover)
            .set("damp", site.damp)
            .set("canvas", shared.canvas)
            .set("sunDepth", shared.sunDepth.depth);
        m_ground.set("domainLow", box.bounds().low).set("domainHigh", box.bounds().high);
        site.mesh.draw();
    }
    if (shown.view.transparent)
        return;
    setState(Depth::Test, Blend::Replace);
    const Mat3& eye = shown.eye.rotation;
    m_sky.use()
        .set("rightward", eye.x * shown.spread.x)
        .set("upward", eye.y * shown.spread.y)
        .set("ahead", -eye.z);
    shared.quad.draw();
}

void PondPass::drawWater(const FrameView& shown, SharedResources& shared)
{
    m_behind.copyFrom(shared.scene);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    m_water.use()
        .set("behindColor", m_behind.color)
        .set("behindDepth", m_behind.depth)
        .set("ripples", *m_ripples)
        .set("sunDepth", shared.sunDepth.depth);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        if (const SurfaceLayer surface = surfaceOf(shown, i)) {
            const HeightMesh mesh = meshSurface(surface, *m_sites[i].ground, m_sites[i].stride);
            m_surface.set(mesh.vertices, mesh.triangles);
            m_water.set("cell", surface.box.cell);
            m_surface.draw();
        }
    }
    for (size_t i = 0; i < m_sites.size(); ++i)
        if (const std::span<const SprayDrop> spray = sprayOf(shown.water(i));
            surfaceOf(shown, i) && !spray.empty())
            drawSpray(shown, spray);
}

void PondPass::drawSpray(const FrameView& shown, std::span<const SprayDrop> spray)
{
    const Camera& camera = shown.view.camera;
    std::vector<std::pair<float, Mark>> marks;
    marks.reserve(spray.size());
    for (const SprayDrop& drop : spray) {
        const bool puff = drop.life > 0;
        const Vec3 toEye = shown.towardEye(drop.position);
        const float distance = length(shown.eye.position - drop.position);
        // It never quite stops leaning upright, so that it does not spin round at the top of its
        // flight.
        const Vec3 flight = drop.velocity - toEye * dot(drop.velocity, toEye);
        const float speed = length(flight);
        const Vec3 axis = normalized(
            flight + shown.eye.rotation.y * (dot(flight, shown.eye.rotation.y) < 0 ? -0.3f : 0.3f));
        const float stretch
            = puff ? 1.35f + 0.09f * std::min(speed, 12.0f) : std::min(2 + 0.55f * speed, 12.0f);
        const float width
            = puff ? drop.width * (0.55f + 0.6f * smoothStep(0, 0.5f, drop.age)) : drop.width;
        // One too fine for the pixels is drawn wider and fainter.
        const float pixel = 2 * shown.spread.y * (camera.orthographic ? camera.distance : distance)
                            / float(shown.height);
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
