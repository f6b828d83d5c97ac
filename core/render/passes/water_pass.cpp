#include "core/render/passes/water_pass.h"

#include "core/base/parallel.h"
#include "core/render/strokes.h"
#include "core/surface/marching_cubes.h"

#include <utility>

namespace tw::render {
namespace {

bool isBrushed(const FrameView& shown, size_t domain)
{
    return shown.scenery.look.style == Look::Style::Painted
           && !shown.scenery.domains[domain].isOutdoors();
}

// Whether the whole surface would take too long for a picture that is moving.
bool isRushed(const FrameView& shown, size_t domain)
{
    return shown.view.isLive && shown.particlesIn3d(domain).points.size() > 30000;
}

// Faces on the glass get corners of their own, so that the edge is sharp.
void splitCreases(HeightMesh& mesh, FunctionRef<float(Vec3)> depthAt)
{
    for (Triangle& triangle : mesh.triangles) {
        const auto onGlass = [&](uint32_t corner) { return mesh.vertices[corner].traits[0] != 0; };
        const auto flat = std::find_if(triangle.begin(), triangle.end(), onGlass);
        if (flat == triangle.end())
            continue;
        for (uint32_t& corner : triangle)
            if (!onGlass(corner)) {
                HeightMesh::Vertex twin = mesh.vertices[corner];
                twin.normal = mesh.vertices[*flat].normal;
                twin.traits[0] = 255;
                twin.traits[2] = toByte(depthAt(twin.position));
                corner = uint32_t(mesh.vertices.size());
                mesh.vertices.push_back(twin);
            }
    }
}

HeightMesh sheetOf(WaterSurface surface, const FrameView& shown, const WaterVolume& volume,
                   bool brushed)
{
    const GridBox& box = volume.grid().box;
    const float perSpeed = 1 / foamSpeed(box.bounds()), perCell = 1 / box.cell;
    const float bottom
        = dot(box.bounds().middle(), shown.up) - dot(box.bounds().size(), abs(shown.up)) / 2;
    // In quarters of the scene. The sum for a node takes in all of its own cell.
    const auto depthAt = [&](Vec3 position) {
        return 4
               * (volume.grid().at((position - box.origin) * perCell).of(volume.depth)
                  - 0.6f * box.cell)
               / shown.size;
    };
    HeightMesh mesh{{}, std::move(surface.triangles)};
    mesh.vertices.reserve(surface.vertices.size() * 9 / 8);
    for (const WaterSurface::Vertex& vertex : surface.vertices) {
        const DensityField::Sample& liquid = vertex.liquid;
        const auto read = [&](const Floats& field) {
            return volume.grid().at((vertex.position - box.origin) * perCell).of(field);
        };
        const bool onGlass = vertex.touches == WaterSurface::Touches::Side;
        const float speed = length(liquid.velocity);
        // The map of foam is seen from above, and is not for drops or for undersides.
        const float takesFoam
            = brushed || volume.foam.empty()
                  ? 0
                  : saturate(smoothStep(0, 0.5f, dot(vertex.normal, shown.up)) + 40 * liquid.foam)
                        * smoothStep(0.25f, 0.42f, read(volume.fill));
        mesh.vertices.push_back(
            {vertex.position, vertex.normal,
             brushed ? read(volume.sunlight) : dot(vertex.position, shown.up) - bottom, 0,
             liquid.velocity.x, liquid.velocity.z, tintOf(liquid.color, liquid.tinted),
             toRgba({float(onGlass), speed * perSpeed / 2, onGlass ? depthAt(vertex.position) : 0},
                    takesFoam)});
    }
    splitCreases(mesh, depthAt);
    return mesh;
}

void uploadVolume(const Texture& texture, Int3 size, const std::vector<Rgba>& texels)
{
    texture.bind();
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
}

} // namespace

WaterPass::Drops WaterPass::dropsOf(const FrameView& shown, size_t domain)
{
    // No drop is as large as a hand: a particle of that size stands for a cloud of them.
    return isBrushed(shown, domain)                    ? Drops::Painted
           : shown.scenery.domains[domain].cell > 0.1f ? Drops::Mist
           : isRushed(shown, domain)                   ? Drops::Sprites
                                                       : Drops::Meshed;
}

void WaterPass::update(Body& body, const FrameView& shown, size_t domain)
{
    const Domain& box = shown.scenery.domains[domain];
    const bool brushed = isBrushed(shown, domain);
    // Under strokes the surface is only a wash, and they draw the drops.
    SurfaceSettings settings = shown.scenery.look;
    settings.resolution = brushed || isRushed(shown, domain) ? 1 : settings.resolution;
    settings.smoothing = brushed ? 0 : settings.smoothing;
    settings.dropSize = dropsOf(shown, domain) == Drops::Meshed ? settings.dropSize : 0;
    const uint64_t look = Hasher().add(settings, brushed, box.isOutdoors()).value();
    const bool changed = body.volume.update(shown, domain),
               isStale = std::exchange(body.lookDigest, look) != look || changed;
    const WaterVolume& volume = body.volume;
    const int stride = (std::max({box.cells.x, box.cells.y, box.cells.z}) - 1) / m_largestSide + 1;

    HeightMesh mesh;
    BrushStrokes laid{};
    std::vector<Rgba> lighting, shape, churning;
    parallelFor(2, [&](int task) {
        if (task == 0 && isStale) {
            m_levelSet.build(volume, shown.particlesIn3d(domain), settings);
            mesh = sheetOf(meshWater(m_levelSet), shown, volume, brushed);
        }
        if (task == 1 && isStale)
            lighting = volume.lighting(CellLayer(shown.water(domain)), stride, shown.size);
        if (task == 1 && isStale && brushed) {
            shape = volume.shape(stride);
            churning = volume.churning(stride);
        }
        if (task == 1 && brushed && volume.wetNodes.product() > 0) // They depend on the eye too.
            laid = layStrokes(shown, volume, shown.water(domain));
    });

    if (brushed) {
        body.strokes.setQuads(laid.strokes);
        body.topSpeed = laid.topSpeed;
    }
    if (!isStale)
        return;
    uploadVolume(body.texture, volume.sizeFor(stride), lighting);
    if (brushed) {
        uploadVolume(body.shape, volume.sizeFor(stride), shape);
        uploadVolume(body.churning, volume.sizeFor(stride), churning);
    }
    body.skin = box.isOutdoors() ? std::exchange(mesh, {}) : HeightMesh{};
    body.surface.set(mesh.vertices, mesh.triangles);
}

void WaterPass::prepare(const FrameView& shown, SurfacePass& surfaces)
{
    const std::vector<Domain>& domains = shown.scenery.domains;
    m_bodies.resize(std::max<size_t>(domains.size(), 1));
    for (size_t i = 0; i < m_bodies.size(); ++i) {
        Body& body = m_bodies[i];
        body.isTank = i < domains.size() && domains[i].isTank();
        body.bounds = body.isTank ? domains[i].bounds() : Bounds{Vec3::all(1e7f), Vec3::all(2e7f)};
        if (!body.isTank) {
            uploadVolume(body.texture, Int3::all(1), {Rgba{}});
            body.lookDigest = 0;
            continue;
        }
        update(body, shown, i);
        const WaterVolume& volume = body.volume;
        if (!domains[i].isOutdoors())
            surfaces.add({&body.surface, domains[i].cell, true});
        if (const Vec3 eye = domains[i].toCells(shown.eye.position);
            body.bounds.contains(shown.eye.position))
            surfaces.placeEye(volume.grid().at(eye).of(volume.fill) > 0.15f
                                  ? volume.grid().at(eye).of(volume.depth)
                                  : -HUGE_VALF,
                              volume.at(eye));
    }
}

void WaterPass::drawPainted(const FrameView& shown, SharedResources& shared)
{
    const auto forPainted = [&](const auto& visit) {
        for (size_t i = 0; i < m_bodies.size(); ++i)
            if (m_bodies[i].isTank && isBrushed(shown, i))
                visit(m_bodies[i]);
    };
    setState(Depth::Write, Blend::Replace, Faces::Front);
    forPainted([&](const Body& body) {
        m_underpainting.use()
            .set("behindColor", shared.behind.color)
            .set("behindDepth", shared.behind.depth)
            .set("pattern", shared.canvas);
        body.surface.draw();
    });
    setState(Depth::Test, Blend::Over);
    forPainted([&](const Body& body) {
        m_stroke.use()
            .set("brushes", shared.brushes)
            .set("domainLow", body.bounds.low)
            .set("domainHigh", body.bounds.high)
            .set("shape", body.shape)
            .set("churning", body.churning)
            .set("lighting", body.texture)
            .set("cell", body.volume.grid().box.cell)
            .set("paceStep", body.topSpeed / (32767 * foamSpeed(body.bounds)));
        body.strokes.draw();
    });
}

} // namespace tw::render
