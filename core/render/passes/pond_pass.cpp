#include "core/render/passes/pond_pass.h"

#include "core/base/parallel.h"
#include "core/render/diagnostics.h"
#include "core/sim/relaxation_zones.h"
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

void PondPass::update(Site& site, const FrameView& shown, const Domain& domain,
                      const SurfaceLayer& surface)
{
    const GridBox box = domain.footprint();
    const bool isCoast = &domain == shown.scenery.coast(),
               coastChanged = std::exchange(site.reachesHorizon, isCoast) != isCoast;
    if (!site.ground || site.ground->box() != box)
        site.ground.emplace(box);
    const bool changed = site.ground->update(shown.scenery.earthworks);
    const int longest = std::max(box.cells.x, box.cells.z);
    const int stride = 1
                       + (longest - 1)
                             / (shown.view.renderScale < 0.5f ? 128
                                : shown.view.renderScale <= 1 ? 400
                                                              : 1024);
    if (std::exchange(site.stride, stride) != stride || changed || coastChanged) {
        HeightMesh mesh = meshGround(*site.ground, stride, box.origin.y - 0.012f * shown.size);
        if (isCoast)
            extendToHorizon(mesh,
                            horizonReach * std::max(box.bounds().size().x, box.bounds().size().z));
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

void PondPass::prepare(const FrameView& shown, const WaterPass& tanks, SurfacePass& surfaces)
{
    const std::vector<Domain>& domains = shown.scenery.domains;
    m_sites.resize(domains.size());
    size_t used = 0;
    for (size_t i = 0; i < domains.size(); ++i) {
        const Domain& domain = domains[i];
        if (!domain.isOutdoors() || domain.within >= 0)
            continue;
        const SurfaceLayer surface = surfaceOf(shown, i);
        update(m_sites[i], shown, domain, surface);
        const Ground& ground = *m_sites[i].ground;
        const auto add = [&](const HeightMesh& mesh) {
            SheetGeometry& geometry
                = used < m_sheets.size() ? m_sheets[used] : m_sheets.emplace_back();
            ++used;
            geometry.set(mesh.vertices, mesh.triangles);
            surfaces.add({&geometry, domain.cell, false});
        };
        const auto addJoined = [&](size_t box, const HeightMesh& sheet, float band) {
            HeightMesh skin = tanks.bodies()[box].skin;
            joinToSheet(skin, domains[box], sheet, ground, band);
            add(skin);
        };
        const Vec3 eye = shown.eye.position;
        if (surface && domain.bounds().contains(eye))
            surfaces.placeEye(surface.under(eye).wet && eye.y > ground.under(eye)
                                  ? surface.under(eye).level - eye.y
                                  : -HUGE_VALF);

        const bool isCoast = &domain == shown.scenery.coast();
        if (shown.scenery.sea && isCoast) {
            const HeightMesh sea = m_sea.mesh(seaIn(domain, *shown.scenery.sea), ground,
                                              shown.frame.time, shown.isHurried() ? 2 : 1);
            add(sea);
            surfaces.placeEye(sheetAt(sea, eye).depth > 0 ? sheetAt(sea, eye).position.y - eye.y
                                                          : -HUGE_VALF);
            if (domain.isTank())
                addJoined(i, sea, 6 * domain.cell);
        }
        if (domain.isTank() && !isCoast)
            add(tanks.bodies()[i].skin);
        if (!surface)
            continue;
        HeightMesh sheet = meshSurface(surface, ground, m_sites[i].stride);
        if (isCoast)
            std::erase_if(sheet.triangles, [&](const Triangle& triangle) {
                const Vec3 normal = sheet.vertices[triangle[0]].normal;
                return normal.y == 0
                       && domain.isSea(normal.x != 0 ? int(normal.x > 0) : 4 + int(normal.z > 0));
            });
        for (size_t box = 0; box < domains.size(); ++box)
            if (domains[box].within == int32_t(i) && shown.particlesIn3d(box)) {
                addJoined(box, sheet, bandWithin(domains[box], domain) * float(m_sites[i].stride));
                cutOut(sheet, domains[box].bounds().grown(-0.25f * domains[box].cell));
            }
        add(sheet);
    }
}

void PondPass::drawGround(const FrameView& shown, SharedResources& shared)
{
    const Scenery& scenery = shown.scenery;
    Landscape landscape = scenery.landscape;
    if (scenery.sea) // It has sand for its bed, and a little way up its shore.
        landscape.sandLine = std::max(landscape.sandLine, scenery.sea->level + 0.01f * shown.size);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const Domain& box = scenery.domains[i];
        if (!box.isOutdoors() || box.within >= 0)
            continue;
        const Site& site = m_sites[i];
        m_ground.use(shown.surroundings)
            .set("cover", site.cover)
            .set("damp", site.damp)
            .set("canvas", shared.canvas)
            .set("sunDepth", shared.sunDepth.depth);
        m_ground.set("domainLow", box.bounds().low)
            .set("domainHigh", box.bounds().high)
            .set("landscape", termsOf(landscape));
        m_ground.set("seaLevel", scenery.sea ? scenery.sea->level : -1e9f)
            .set("hazy", scenery.coast() ? 1.0f : 0.0f);
        site.mesh.draw();
    }
}

} // namespace tw::render
