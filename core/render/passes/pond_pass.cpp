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

// The particles of a 3D liquid that are too sparse for its surface.
void addAirborne(std::vector<SprayDrop>& spray, const PointLayer& points, const WaterVolume& volume)
{
    const float least = 0.5f * std::sqrt(standardGravity * points.spacing);
    for (const PointLayer::Point& point : points.points) {
        const Vec3 place = points.position(point), velocity = points.velocity(point);
        if (length(velocity) < least || volume.cornersAt(place).of(volume.density) > 0.3f)
            continue;
        const bool isPuff = point.id % 4 == 0;
        spray.push_back({place, velocity, 0, points.spacing * (isPuff ? 1.6f : 0.4f), 0.5f,
                         isPuff ? 0.75f : 0, point.id});
    }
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

void PondPass::drawGround(const FrameView& shown, SharedResources& shared)
{
    if (!m_ripples)
        m_ripples.emplace(paintRipples(), GL_LINEAR_MIPMAP_LINEAR);
    m_sites.resize(shown.scenery.domains.size());
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const Domain& box = shown.scenery.domains[i];
        if (!box.isOutdoors() || box.within >= 0)
            continue;
        Site& site = m_sites[i];
        update(site, shown, box, surfaceOf(shown, i));
        m_ground.use()
            .set("cover", site.cover)
            .set("damp", site.damp)
            .set("canvas", shared.canvas)
            .set("sunDepth", shared.sunDepth.depth);
        m_ground.set("domainLow", box.bounds().low).set("domainHigh", box.bounds().high);
        m_ground.set("seaLevel", shown.scenery.sea ? shown.scenery.sea->level : -1e9f)
            .set("hazy", shown.scenery.coast() ? 1.0f : 0.0f);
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

void PondPass::drawSheet(const HeightMesh& mesh)
{
    m_surface.set(mesh.vertices, mesh.triangles);
    m_surface.draw();
}

void PondPass::drawWater(const FrameView& shown, SharedResources& shared, const WaterPass& tanks)
{
    m_behind.copyFrom(shared.scene);
    setState(Depth::Write, Blend::Replace, Faces::Front);
    m_water.use()
        .set("behindColor", m_behind.color)
        .set("behindDepth", m_behind.depth)
        .set("ripples", *m_ripples)
        .set("sunDepth", shared.sunDepth.depth);
    const std::vector<Domain>& domains = shown.scenery.domains;
    m_water.set("hazy", shown.scenery.coast() ? 1.0f : 0.0f);
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const Domain& domain = domains[i];
        if (!domain.isOutdoors() || domain.within >= 0)
            continue;
        const Ground& ground = *m_sites[i].ground;
        m_water.set("cell", domain.cell);
        HeightMesh sheet;
        if (shown.scenery.sea && domain.isOpenWater())
            sheet = m_sea.mesh(seaIn(domain, *shown.scenery.sea), ground, shown.frame.time,
                               shown.view.renderScale < 0.7f ? 2 : 1);
        if (&domain == shown.scenery.coast())
            drawSheet(sheet);
        if (domain.isTank() && !sheet.vertices.empty())
            drawSheet(joinToSheet(tanks.bodies()[i].skin, domain, sheet, ground, 6 * domain.cell));
        const SurfaceLayer surface = surfaceOf(shown, i);
        if (!surface)
            continue;
        sheet = meshSurface(surface, ground, m_sites[i].stride);
        if (&domain == shown.scenery.coast())
            std::erase_if(sheet.triangles, [&](const Triangle& triangle) {
                const Vec3 normal = sheet.vertices[triangle[0]].normal;
                return normal.y == 0
                       && domain.isSea(normal.x != 0 ? int(normal.x > 0) : 4 + int(normal.z > 0));
            });
        for (size_t box = 0; box < domains.size(); ++box)
            if (domains[box].within == int32_t(i) && shown.particlesIn3d(box)) {
                drawSheet(joinToSheet(tanks.bodies()[box].skin, domains[box], sheet, ground,
                                      bandWithin(domains[box], domain) * float(m_sites[i].stride)));
                cutOut(sheet, domains[box].bounds().grown(-0.25f * domains[box].cell));
            }
        drawSheet(sheet);
    }
    std::vector<SprayDrop> spray;
    for (size_t i = 0; i < m_sites.size(); ++i) {
        if (const std::span<const SprayDrop> own = sprayOf(shown.water(i)); surfaceOf(shown, i))
            spray.insert(spray.end(), own.begin(), own.end());
        if (domains[i].isOutdoors())
            addAirborne(spray, shown.particlesIn3d(i), tanks.bodies()[i].volume);
    }
    if (!spray.empty())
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
