#include "core/surface/colored_mesh.h"

#include "core/base/random.h"
#include "core/surface/height_meshes.h"
#include "core/surface/palette.h"
#include "core/surface/surface_nets.h"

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

int strideFor(const GridBox& pond)
{
    return (std::max(pond.cells.x, pond.cells.z) - 1) / WaterMesher::mostPondNodes + 1;
}

template <class Shade>
ColoredMesh recolored(const HeightMesh& sheet, Shade shade)
{
    ColoredMesh mesh{{}, sheet.triangles, sheet.nodes};
    mesh.vertices.reserve(sheet.vertices.size());
    for (const HeightMesh::Vertex& vertex : sheet.vertices) {
        ColoredMesh::Vertex& shaded = mesh.vertices.emplace_back(shade(vertex));
        shaded.position = vertex.position;
        shaded.normal = vertex.normal;
    }
    return mesh;
}

// For each cell of a slice, the colour of a liquid that is in it or beside it.
std::vector<std::optional<Color>> liquidsByCell(const Scenery& scenery, const PointLayer& points,
                                                const GridBox& box)
{
    std::vector<std::optional<Color>> colors(points.tints.empty() ? 0 : box.cells.product());
    for (const float reach : {2.0f, 1.0f, 0.0f})
        for (size_t p = 0; p < points.tints.size(); ++p) {
            const Vec3 place = points.position(points.points[p]);
            box.forCellsIn(Bounds{place, place}.grown(reach * box.cell), [&](Int3 cell) {
                colors[box.cells.offsetOf(cell)] = colorOfPoint(scenery, points, p);
            });
        }
    return colors;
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
    return mesh;
}

ColoredMesh meshOfGround(const Scenery& scenery, const GridBox& pond)
{
    Ground ground(pond);
    ground.update(scenery.earthworks);
    return recolored(
        meshGround(ground, strideFor(pond), pond.origin.y - pond.cell),
        [&](const HeightMesh::Vertex& vertex) {
            Cover cover;
            for (const Earthwork& work : scenery.earthworks)
                if (work.dress && work.reaches(vertex.position))
                    work.dress(vertex.position, cover);
            const Vec3 soil{0.4f, 0.31f, 0.22f};
            return ColoredMesh::Vertex{
                {},
                {},
                exactlyLinear(vertex.normal.y == 0 ? soil : clamp(cover.color, {}, Vec3::all(1)))};
        });
}

float foamSpeedOf(const GridBox& domain)
{
    return foamSpeed(domain.bounds()) * (domain.isSlice() ? 2.0f : 1.0f);
}

ColoredMesh::Vertex shadeWater(const Look& look, const std::optional<Color>& own, float speed)
{
    const Palette palette = paletteOf(look);
    const float foam = own ? 0 : smoothStep(0.6f, 1.4f, speed * look.foam);
    const Vec3 body
        = own ? lightOf(*own)
              : mix(lightOf(palette.deep), lightOf(palette.shallow), saturate(0.45f + speed));
    return {{}, {}, mix(body, lightOf(palette.foam), foam * foam), foam};
}

std::optional<Color> colorOfPoint(const Scenery& scenery, const PointLayer& points, size_t point)
{
    return point < points.tints.size() && size_t(points.tints[point]) < scenery.liquids.size()
               ? scenery.liquids[size_t(points.tints[point])]
               : std::nullopt;
}

ColoredMesh WaterMesher::mesh(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const DomainFrame& water = frame.domains[domain];
    const GridBox& box = scenery.domains[domain];
    if (const SurfaceLayer surface{water}) {
        std::optional<Ground>& ground = m_ground;
        if (!ground || ground->box() != box)
            ground.emplace(box);
        ground->update(scenery.earthworks);
        const Palette palette = paletteOf(scenery.look);
        const Vec3 shallow = lightOf(palette.shallow), deep = lightOf(palette.deep),
                   white = lightOf(palette.foam);
        return recolored(
            meshSurface(surface, *ground, strideFor(box)), [&](const HeightMesh::Vertex& vertex) {
                const float foam = saturate(vertex.foam * scenery.look.foam);
                return ColoredMesh::Vertex{
                    {},
                    {},
                    mix(mix(shallow, deep, saturate(vertex.depth / 3)), white, foam * foam),
                    foam};
            });
    }
    const PointLayer points(water);
    if (!points)
        return {};

    m_density.update(scenery, box, points);
    WaterSurface skin = meshWater(m_density);
    const std::vector<std::optional<Color>> liquids = liquidsByCell(scenery, points, box);
    ColoredMesh mesh{{}, std::move(skin.triangles)};
    for (const WaterSurface::Vertex& vertex : skin.vertices) {
        const Int3 cell = box.cellAt(vertex.position);
        ColoredMesh::Vertex& shaded = mesh.vertices.emplace_back(shadeWater(
            scenery.look, liquids.empty() ? std::nullopt : liquids[box.cells.offsetOf(cell)],
            vertex.speed / foamSpeedOf(box)));
        shaded.position = vertex.position;
        shaded.normal = length(vertex.normal) > 0.5f ? vertex.normal : Vec3{0, 1, 0};
    }
    return mesh;
}

} // namespace tw
