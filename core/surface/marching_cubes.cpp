#include "core/surface/marching_cubes.h"

#include "core/base/parallel.h"
#include "core/surface/cube_cases.h"

#include <bit>
#include <utility>

namespace tw {
namespace {

using Tile = LevelSet::Tile;
using Touches = WaterSurface::Touches;

constexpr int owned = LevelSet::tileNodes;
// Of a voxel. Vertices keep this far from nodes, and nodes from the sides, so that none coincide.
constexpr float apart = 0.01f;

// What one tile adds. Until all are done, a corner names an edge of this tile or of a later one.
struct Patch {
    static uint16_t edgeAt(Int3 node, int axis)
    {
        return uint16_t(node.x + owned * (node.y + owned * (node.z + owned * axis)));
    }
    static constexpr int edgeBits = 11;

    std::vector<WaterSurface::Vertex> vertices;
    std::vector<std::array<uint16_t, 3>> triangles;
    std::array<uint16_t, size_t(3) * owned * owned * owned> vertexOnEdge;
    size_t firstVertex = 0, firstTriangle = 0;
};

// The liquid is cut off at a ring of nodes round the domain, and a voxel deep in solids. Vertices
// in a solid are then brought out to its surface, which lets a film be thinner than a voxel.
class TileMesher {
public:
    TileMesher(const LevelSet& levelSet, const Tile& tile)
        : m_set(levelSet)
        , m_tile(tile)
        , m_first(tile.first + Int3::all(1))
        , m_nodes(levelSet.lastNode + Int3::all(1))
    {
        for (int z = 0; z <= owned; ++z)
            for (int y = 0; y <= owned; ++y) {
                const Int3 row = m_first + Int3{0, y, z};
                if (!m_nodes.contains({0, row.y, row.z}))
                    continue;
                const float* values = &tile.values[size_t(Tile::indexOf({1, y + 1, z + 1}))];
                unsigned bits = 0;
                for (int x = 0; x <= owned; ++x)
                    bits |= unsigned(values[x] > 0) << x;
                bits
                    &= (row.x < 0 ? ~1U : ~0U) & ((1U << std::clamp(m_nodes.x - row.x, 0, 16)) - 1);
                for (unsigned left = tile.nearSolid ? bits : 0; left != 0; left &= left - 1)
                    if (const int x = std::countr_zero(left); isBuried(row + Int3{x, 0, 0}))
                        bits &= ~(1U << x);
                m_wet[z][y] = bits;
            }
    }

    void mesh(Patch& patch) const
    {
        const auto& cases = cubeCases();
        constexpr unsigned own = (1U << owned) - 1;
        for (int z = 0; z < owned; ++z)
            for (int y = 0; y < owned; ++y) {
                const unsigned here = m_wet[z][y], above = m_wet[z][y + 1],
                               beyond = m_wet[z + 1][y], across = m_wet[z + 1][y + 1];
                const unsigned any = here | above | beyond | across,
                               all = here & above & beyond & across;
                for (unsigned cubes = (any | any >> 1) & ~(all & all >> 1) & own; cubes != 0;
                     cubes &= cubes - 1) {
                    const Int3 node{std::countr_zero(cubes), y, z};
                    const unsigned inside = (here >> node.x & 3) | (above >> node.x & 3) << 2
                                            | (beyond >> node.x & 3) << 4
                                            | (across >> node.x & 3) << 6;
                    for (int axis = 0; axis < 3; ++axis)
                        if (((inside ^ inside >> (1 << axis)) & 1) != 0) {
                            patch.vertexOnEdge[Patch::edgeAt(node, axis)]
                                = uint16_t(patch.vertices.size());
                            patch.vertices.push_back(vertexOn(node, axis, (inside & 1) != 0));
                        }
                    for (const std::array<CubeEdge, 3>& edges : cases[inside])
                        patch.triangles.push_back({nameOf(node, edges[0]), nameOf(node, edges[1]),
                                                   nameOf(node, edges[2])});
                }
            }
    }

private:
    static uint16_t nameOf(Int3 cube, CubeEdge edge)
    {
        const Int3 node = cube + Int3::corner(edge.corner);
        const int later = node.x / owned | node.y / owned << 1 | node.z / owned << 2;
        return uint16_t(
            later << Patch::edgeBits
            | Patch::edgeAt({node.x & (owned - 1), node.y & (owned - 1), node.z & (owned - 1)},
                            edge.axis));
    }

    // Too deep in a solid, or on the dry side of a thin one.
    bool isBuried(Int3 node) const
    {
        const float distance = m_set.distanceToSolid(node);
        const DensityField& field = *m_set.field;
        const Vec3 place = m_set.placeOf(node);
        if (distance < -std::min(1.001f * m_set.voxel.x, 0.55f))
            return true;
        if (!field.solids.isThinNear(place))
            return false;
        if (distance <= 0.01f)
            return isDrySide(place, normalized(field.solids.slopeAt(place)));
        return field.grid().at(place).of(field.density) < 0.3f
               && wallBeforeLiquid(place, 1.45f, 2.5f);
    }

    bool isDrySide(Vec3 place, Vec3 outward) const
    {
        const auto densityAt
            = [&field = *m_set.field](Vec3 at) { return field.grid().at(at).of(field.density); };
        return densityAt(place + outward * 0.9f) < 0.6f * densityAt(place - outward * 0.9f);
    }

    static Vec3 slopeAt(const float* value)
    {
        constexpr int up = Tile::indexOf({0, 1, 0}), on = Tile::indexOf({0, 0, 1});
        return {value[1] - value[-1], value[up] - value[-up], value[on] - value[-on]};
    }

    float towardSolid(Int3 wet, Int3 dry) const
    {
        const float from = m_set.distanceToSolid(wet);
        return std::clamp(from / std::max(from - m_set.distanceToSolid(dry), 1e-3f), 0.1f, 0.9f);
    }

    WaterSurface::Vertex vertexOn(Int3 local, int axis, bool startsInside) const
    {
        const Int3 step = Int3::unit(axis), wet = startsInside ? local : local + step,
                   dry = startsInside ? local + step : local;
        const float *inner = &m_tile.values[size_t(Tile::indexOf(wet + Int3::all(1)))],
                    *outer = &m_tile.values[size_t(Tile::indexOf(dry + Int3::all(1)))];
        const Vec3 way = (dry - wet).toVec3(), inset = Vec3::all(0.1f * apart),
                   last = m_set.lastNode.toVec3();
        const Touches touches = !m_nodes.contains(m_first + dry) ? Touches::Side
                                : *outer > 0                     ? Touches::Solid
                                                                 : Touches::Air;
        const float t = touches == Touches::Air
                            ? std::clamp(*inner / (*inner - *outer), apart, 1 - apart)
                        : touches == Touches::Solid ? towardSolid(m_first + wet, m_first + dry)
                                                    : 0.1f * apart;
        Vec3 place = (clamp((m_first + wet).toVec3(), inset, last - inset) + way * t) * m_set.voxel;
        Vec3 normal = touches == Touches::Air ? -mix(slopeAt(inner), slopeAt(outer), t) : way;
        normal = normal == Vec3{} ? way : normal * (1 / length(normal));
        const DensityField& field = *m_set.field;
        const DensityField::Sample liquid = field.at(place);
        if (m_tile.nearSolid)
            leaveSolids(place, normal, touches);
        return {field.grid().box.toMetres(place), normal, liquid, touches};
    }

    // Liquid that seems to come through a thin wall belongs behind it.
    std::optional<SolidField::Hit> wallBeforeLiquid(Vec3 place, float reach,
                                                    float timesDenser) const
    {
        const DensityField& field = *m_set.field;
        if (!field.solids.isThinNear(place))
            return std::nullopt;
        const Trilinear::Sample density
            = field.grid().at(place).sample([&](int node) { return field.density[node]; });
        const Vec3 behind = clamp(place + normalized(density.gradient) * reach, {},
                                  field.grid().box.cells.toVec3());
        return field.grid().at(behind).of(field.density)
                       > std::max(0.3f, timesDenser * density.value)
                   ? field.solids.thinWallBetween(behind, place)
                   : std::nullopt;
    }

    void leaveSolids(Vec3& place, Vec3& normal, Touches touches) const
    {
        constexpr float kept
            = 0.03f; // Of its depth, so that it stays hidden, and apart from others.
        const SolidField& solids = m_set.field->solids;
        const Trilinear::Sample solid = solids.distanceAt(place);
        if (solid.value > 0.35f)
            return;
        const Vec3 outward = normalized(solid.gradient), start = place;
        normal = touches == Touches::Solid && outward != Vec3{} ? -outward : normal;
        if (const std::optional<SolidField::Hit> wall
            = touches == Touches::Side ? std::nullopt : wallBeforeLiquid(place, 0.98f, 1.2f)) {
            place = mix(wall->place, place, kept);
            normal = touches == Touches::Solid || dot(normal, wall->normal) < -0.6f ? -wall->normal
                                                                                    : normal;
        } else if (solid.value < 0 && !(solids.isThinNear(place) && isDrySide(place, outward))) {
            place -= outward * (solid.value * (1 - kept));
        }
        // What is brought beyond the domain lies flat against its side.
        const Vec3 inside = clamp(place, {}, solids.grid.box.cells.toVec3());
        for (int axis = 0; axis < 3; ++axis)
            place[axis]
                = inside[axis] != place[axis] || (touches == Touches::Side && normal[axis] != 0)
                      ? mix(start[axis], inside[axis], touches == Touches::Side ? 0 : 1 - kept)
                      : place[axis];
    }

    const LevelSet& m_set;
    const Tile& m_tile;
    Int3 m_first, m_nodes; // Its first own node, and the domain's count.
    unsigned m_wet[owned + 1][owned + 1] = {}; // A bit for each node of a row.
};

} // namespace

WaterSurface meshWater(const LevelSet& levelSet)
{
    const Int3 count = levelSet.wetTiles.high - levelSet.wetTiles.low;
    std::vector<std::unique_ptr<Patch>> patches(count.product());
    const auto forTiles = [&](const auto& visit) {
        parallelFor(count.y * count.z, [&](int row) {
            for (Int3 at{0, row % count.y, row / count.y}; at.x < count.x; ++at.x)
                visit(at, patches[size_t(count.offsetOf(at))]);
        });
    };
    forTiles([&](Int3 at, std::unique_ptr<Patch>& patch) {
        Tile tile;
        if (levelSet.sample(levelSet.wetTiles.low + at, tile) != LevelSet::Holds::Surface)
            return;
        patch = std::make_unique<Patch>();
        patch->vertices.reserve(128);
        patch->triangles.reserve(256);
        TileMesher(levelSet, tile).mesh(*patch);
    });

    WaterSurface surface;
    size_t vertices = 0, triangles = 0;
    for (const std::unique_ptr<Patch>& patch : patches)
        if (patch) {
            patch->firstVertex = std::exchange(vertices, vertices + patch->vertices.size());
            patch->firstTriangle = std::exchange(triangles, triangles + patch->triangles.size());
        }
    surface.vertices.reserve(vertices);
    for (const std::unique_ptr<Patch>& patch : patches)
        if (patch)
            surface.vertices.insert(surface.vertices.end(), patch->vertices.begin(),
                                    patch->vertices.end());
    surface.triangles.resize(triangles);
    forTiles([&](Int3 at, const std::unique_ptr<Patch>& patch) {
        if (!patch)
            return;
        std::array<const Patch*, 8> owners{};
        for (int later = 0; later < 8; ++later)
            if (const Int3 other = at + Int3::corner(later); count.contains(other))
                owners[size_t(later)] = patches[size_t(count.offsetOf(other))].get();
        Triangle* next = surface.triangles.data() + patch->firstTriangle;
        for (const std::array<uint16_t, 3>& names : patch->triangles) {
            for (size_t corner = 0; corner < 3; ++corner) {
                const Patch& owner = *owners[names[corner] >> Patch::edgeBits];
                (*next)[corner]
                    = uint32_t(owner.firstVertex
                               + owner.vertexOnEdge[names[corner] & ((1 << Patch::edgeBits) - 1)]);
            }
            ++next;
        }
    });
    return surface;
}

} // namespace tw
