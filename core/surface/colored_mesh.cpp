#include "core/surface/colored_mesh.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/surface/height_meshes.h"
#include "core/surface/palette.h"

namespace tw {

namespace {

Vec3 lightOf(Color color)
{
    return exactlyLinear(channelsOf(color));
}

// What solid.glsl paints with strokes, as far as vertices can carry it. Encoded for the screen.
Vec3 colorOfVertex(const Vertex& vertex, const Finish& finish, float patch)
{
    const Vec3 paint = channelsOf(finish.color), patina = channelsOf(finish.weathering);
    const auto worn = [&](Vec3 base, float share) { return mix(base, patina, saturate(share)); };
    const float rust = finish.weathered * 1.4f * patch * patch;
    switch (vertex.material) {
    case Material::Plain:
        return paint;
    case Material::Rock:
        return worn(paint * (0.9f + 0.2f * patch), 2.2f * finish.weathered
                                                       * smoothStep(0.35f, 0.8f, vertex.normal.y)
                                                       * (0.4f + patch));
    case Material::Planking:
        return worn(paint, rust);
    case Material::Deck:
        return {0.6f, 0.48f, 0.35f};
    case Material::Cabin:
        return worn(mix(paint, {0.93f, 0.92f, 0.85f}, 0.72f), 0.7f * rust);
    case Material::Roof:
        return worn(paint * Vec3{0.55f, 0.65f, 0.69f}, rust);
    case Material::Window:
        return {0.09f, 0.12f, 0.15f};
    case Material::Iron:
        return worn({0.32f, 0.27f, 0.24f}, rust);
    }
    return paint;
}

int strideFor(const GridBox& pond, int nodes = WaterMesher::mostPondNodes)
{
    return (std::max(pond.cells.x, pond.cells.z) - 1) / nodes + 1;
}

// As landscape.glsl paints it, without the strokes.
Vec3 landCoverOf(Vec3 grass, const HeightMesh::Vertex& vertex, const Scenery& scenery, float size)
{
    const Landscape& land = scenery.landscape;
    const float y = vertex.position.y;
    const float steeper = float(cosDegrees(land.rockSlope)) - vertex.normal.y;
    const bool isSand
        = y < std::max(land.sandLine, scenery.sea ? scenery.sea->level + 0.01f * size : -HUGE_VALF);
    const Vec3 bare = mix(isSand ? Vec3{0.72f, 0.64f, 0.47f} : grass, Vec3{0.43f, 0.42f, 0.42f},
                          smoothStep(-0.015f, 0.015f, steeper));
    return y > land.snowLine && steeper < 0.13f ? Vec3{0.93f, 0.95f, 0.98f} : bare;
}

// Takes the sheet's triangles, and leaves it those of `mesh`. Calls shade(vertex, its index).
template <class Shade>
ColoredMesh recolored(HeightMesh& sheet, ColoredMesh mesh, Shade shade)
{
    mesh.grid = sheet.nodes;
    mesh.triangles.swap(sheet.triangles);
    mesh.vertices.resize(sheet.vertices.size());
    parallelForRanges(sheet.vertices.size(), 4096, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; ++i) {
            const HeightMesh::Vertex& vertex = sheet.vertices[i];
            const ColoredMesh::Vertex shaded = shade(vertex, i);
            mesh.vertices[i] = {vertex.position, vertex.normal, shaded.color, shaded.foam};
        }
    });
    return mesh;
}

// The texture is read only at the corners.
Vec3 colorOfCorner(const Coat& coat, const Coat::Part& part, size_t index)
{
    const Coat::Corner& corner = coat.corners[index];
    const auto light = [](const Coat::Rgba& color) {
        return exactlyLinear(Vec3{float(color[0]), float(color[1]), float(color[2])} / 255);
    };
    if (part.texture < 0)
        return light(corner.color);
    const Bitmap<Coat::Rgba>& texture = *coat.textures[size_t(part.texture)];
    const auto along = [](float share, int size) {
        return size_t(std::min(int((share - std::floor(share)) * float(size)), size - 1));
    };
    return light(corner.color)
           * light(texture.texels[along(corner.u, texture.width)
                                  + size_t(texture.width) * along(corner.v, texture.height)]);
}

} // namespace

ColoredMesh withoutLooseVertices(const ColoredMesh& mesh)
{
    constexpr uint32_t unused = ~0U;
    std::vector<uint32_t> places(mesh.vertices.size(), unused);
    ColoredMesh used{{}, mesh.triangles};
    for (Triangle& triangle : used.triangles)
        for (uint32_t& corner : triangle) {
            if (places[corner] == unused) {
                places[corner] = uint32_t(used.vertices.size());
                used.vertices.push_back(mesh.vertices[corner]);
                if (!mesh.velocities.empty())
                    used.velocities.push_back(mesh.velocities[corner]);
            }
            corner = places[corner];
        }
    return used;
}

ColoredMesh meshOfProp(const Prop& prop)
{
    ColoredMesh mesh{{}, prop.mesh->triangles};
    for (Vertex vertex : prop.mesh->vertices) {
        vertex.position = vertex.position * prop.meshScale;
        vertex.normal = normalized(vertex.normal / prop.meshScale);
        const float patch = Random(Hasher().add(vertex.position).value()).between(0, 1);
        mesh.vertices.push_back({vertex.position, vertex.normal,
                                 exactlyLinear(colorOfVertex(vertex, prop.finish, patch))});
    }
    if (!prop.wearsCoat)
        return mesh;
    ColoredMesh coated;
    forCoatedCorners(
        *prop.model, *prop.mesh, [&](const Coat::Part& part, size_t corner, uint32_t vertex) {
            coated.vertices.push_back(mesh.vertices[vertex]);
            coated.vertices.back().color = colorOfCorner(prop.model->coat, part, corner);
            if (const auto last = uint32_t(coated.vertices.size() - 1); last % 3 == 2)
                coated.triangles.push_back({last - 2, last - 1, last});
        });
    return coated;
}

ColoredMesh meshOfGround(const Scenery& scenery, const GridBox& pond)
{
    Ground ground(pond);
    return meshOfGround(scenery, ground);
}

ColoredMesh meshOfGround(const Scenery& scenery, Ground& ground)
{
    const GridBox& pond = ground.box();
    ground.update(scenery.earthworks);
    HeightMesh sheet = meshGround(ground, strideFor(pond), pond.origin.y - pond.cell);
    return recolored(sheet, {}, [&](const HeightMesh::Vertex& vertex, size_t) {
        Cover cover;
        for (const Earthwork& work : scenery.earthworks)
            if (work.dress && work.reaches(vertex.position))
                work.dress(vertex.position, cover);
        const Vec3 soil{0.4f, 0.31f, 0.22f}, own = clamp(cover.color, {}, Vec3::all(1));
        return ColoredMesh::Vertex{
            {},
            {},
            exactlyLinear(vertex.normal.y == 0 ? soil
                          : cover.roughness < 1
                              ? own
                              : landCoverOf(own, vertex, scenery, largest(pond.bounds().size())))};
    });
}

float foamSpeedOf(const GridBox& domain)
{
    return foamSpeed(domain.bounds()) * (domain.isSlice() ? 2.0f : 1.0f);
}

float foamAt(const Look& look, float speed)
{
    return smoothStep(0.6f, 1.4f, speed * look.foam);
}

WaterColors::WaterColors(const Look& look)
    : deep(lightOf(paletteOf(look).deep))
    , shallow(lightOf(paletteOf(look).shallow))
    , white(lightOf(paletteOf(look).foam))
{
}

std::optional<Color> colorOfPoint(const Scenery& scenery, const PointLayer& points, size_t point)
{
    return point < points.tints.size() && size_t(points.tints[point]) < scenery.liquids.size()
               ? scenery.liquids[size_t(points.tints[point])]
               : std::nullopt;
}

const LevelSet* WaterMesher::levelSet(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const PointLayer points(frame.domains[domain]);
    if (!points)
        return nullptr;
    m_density.update(scenery, frame, domain);
    m_levelSet.build(m_density, points, scenery.look);
    return &m_levelSet;
}

ColoredMesh WaterMesher::mesh(const Scenery& scenery, const Frame& frame, size_t domain,
                              ColoredMesh old)
{
    const GridBox& box = scenery.domains[domain];
    const WaterColors colors(scenery.look);
    if (const SurfaceLayer surface{frame.domains[domain]}) {
        std::optional<Ground>& ground = m_ground;
        if (!ground || ground->box() != box)
            ground.emplace(box);
        ground->update(scenery.earthworks);
        m_sheet = meshSurface(surface, *ground, strideFor(box, pondNodes), std::move(m_sheet));
        old.velocities.resize(m_sheet.vertices.size());
        Vec3* velocities = old.velocities.data();
        return recolored(m_sheet, std::move(old), [&](const HeightMesh::Vertex& vertex, size_t i) {
            velocities[i] = {vertex.flowX, 0, vertex.flowZ};
            const float foam = saturate(vertex.foam * scenery.look.foam);
            return ColoredMesh::Vertex{
                {},
                {},
                mix(mix(colors.shallow, colors.deep, saturate(vertex.depth * (1.0f / 3))),
                    colors.white, foam * foam),
                foam};
        });
    }
    const LevelSet* inside = levelSet(scenery, frame, domain);
    if (!inside)
        return {};

    WaterSurface skin = meshWater(*inside);
    ColoredMesh mesh{{}, std::move(skin.triangles)};
    mesh.vertices.reserve(skin.vertices.size());
    mesh.velocities.reserve(skin.vertices.size());
    const float perSpeed = 1 / foamSpeedOf(box);
    for (WaterSurface::Vertex& vertex : skin.vertices) {
        DensityField::Sample& liquid = vertex.liquid;
        const float speed = length(liquid.velocity) * perSpeed;
        liquid.foam = box.isSlice() ? foamAt(scenery.look, speed) * (1 - liquid.tinted)
                                    : saturate(liquid.foam * scenery.look.foam);
        mesh.vertices.push_back(
            {vertex.position, vertex.normal, colors.of(liquid, speed), liquid.foam});
        mesh.velocities.push_back(liquid.velocity);
    }
    return mesh;
}

} // namespace tw
