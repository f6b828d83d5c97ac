#include "core/surface/open_water.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

// Close together over the domain, wider apart for as far as waves can be made out, and then
// ever wider.
std::vector<float> linesAcross(float low, float high, float near, float far, float size)
{
    std::vector<float> beyond;
    for (float step = near, reached = step; reached < 1.3f * horizonReach * size; reached += step) {
        beyond.push_back(reached);
        step = beyond.size() < 64 ? std::min(1.12f * step, std::max(far, near)) : 1.25f * step;
    }
    std::vector<float> lines;
    std::transform(beyond.rbegin(), beyond.rend(), std::back_inserter(lines),
                   [&](float way) { return low - way; });
    const int steps = int((high - low) / near) + 1;
    for (int k = 0; k <= steps; ++k)
        lines.push_back(mix(low, high, float(k) / float(steps)));
    std::transform(beyond.begin(), beyond.end(), std::back_inserter(lines),
                   [&](float way) { return high + way; });
    return lines;
}

HeightMesh::Vertex between(const HeightMesh::Vertex& a, const HeightMesh::Vertex& b, float t)
{
    return {mix(a.position, b.position, t),
            mix(a.normal, b.normal, t),
            mix(a.depth, b.depth, t),
            mix(a.foam, b.foam, t),
            mix(a.flowX, b.flowX, t),
            mix(a.flowZ, b.flowZ, t),
            a.tint,
            a.traits};
}

} // namespace

HeightMesh::Vertex sheetAt(const HeightMesh& sheet, Vec3 point)
{
    Int3 low;
    Vec3 t;
    for (const int axis : {0, 2}) {
        const auto placeOf = [&](int line) {
            return sheet.vertices[size_t(line) * size_t(axis == 0 ? 1 : sheet.nodes.x)]
                .position[axis];
        };
        for (int high = sheet.nodes[axis] - 1; high - low[axis] > 1;) {
            const int middle = (low[axis] + high) / 2;
            (placeOf(middle) <= point[axis] ? low[axis] : high) = middle;
        }
        t[axis] = saturate((point[axis] - placeOf(low[axis]))
                           / (placeOf(low[axis] + 1) - placeOf(low[axis]) + 1e-9f));
    }
    const HeightMesh::Vertex *near = &sheet.vertices[size_t(sheet.nodes.offsetOf(low))],
                             *far = near + sheet.nodes.x;
    return between(between(near[0], near[1], t.x), between(far[0], far[1], t.x), t.z);
}

HeightMesh SeaMesher::mesh(const Waves& waves, const Ground& ground, double time, int coarseness)
{
    const GridBox& box = ground.box();
    const Vec3 size = box.bounds().size();
    const float longest = std::max(size.x, size.z),
                overlap = std::min(1.5f * box.cell, 0.25f * std::min(size.x, size.z));
    const Bounds hole = box.bounds().grown(-overlap);
    const float near
        = std::max({box.cell, std::min(waves.wavelength / 40, longest / 60), longest / 300})
          * float(coarseness);
    const std::vector<float> xs
        = linesAcross(hole.low.x, hole.high.x, near, waves.wavelength / 9, longest),
        zs = linesAcross(hole.low.z, hole.high.z, near, waves.wavelength / 9, longest);
    m_grid.place(waves, xs, zs, true);
    m_grid.setTime(waves, time);

    HeightMesh sheet{std::vector<HeightMesh::Vertex>(xs.size() * zs.size()),
                     {},
                     {int(xs.size()), 1, int(zs.size())}};
    const Int3 nodes = sheet.nodes;
    parallelFor(nodes.z, [&](int z) {
        std::vector<float> rise(xs.size()), fluxX(xs.size()), fluxZ(xs.size());
        m_grid.addRow(0, z, nodes.x, rise.data(), fluxX.data(), fluxZ.data());
        for (int x = 0; x < nodes.x; ++x) {
            const float still = waves.sea.level - ground.under({xs[x], 0, zs[z]}),
                        share = waves.shareIn(still),
                        perFlux
                        = share / std::max(still, waves.speed * waves.speed / waves.sea.gravity);
            sheet.vertices[size_t(nodes.offsetOf({x, 0, z}))]
                = {{xs[x], waves.sea.level + rise[x] * share, zs[z]},
                   {},
                   still + rise[x] * share,
                   0,
                   waves.sea.current.x + fluxX[x] * perFlux,
                   waves.sea.current.z + fluxZ[x] * perFlux};
        }
    });
    forEachIn({}, nodes, [&](Int3 node) {
        const auto own = uint32_t(nodes.offsetOf(node));
        const auto slope = [&](int axis) {
            const auto step = uint32_t(axis == 0 ? 1 : nodes.x);
            const Vec3 way
                = sheet.vertices[node[axis] + 1 < nodes[axis] ? own + step : own].position
                  - sheet.vertices[node[axis] > 0 ? own - step : own].position;
            return way.y / way[axis];
        };
        sheet.vertices[own].normal = normalized({-slope(0), 1, -slope(2)});
        const uint32_t front = own + uint32_t(nodes.x);
        if (node.x + 1 < nodes.x && node.z + 1 < nodes.z
            && !hole.contains({(xs[node.x] + xs[node.x + 1]) / 2, hole.middle().y,
                               (zs[node.z] + zs[node.z + 1]) / 2})
            && std::max({sheet.vertices[own].depth, sheet.vertices[own + 1].depth,
                         sheet.vertices[front].depth, sheet.vertices[front + 1].depth})
                   > 0)
            sheet.triangles.insert(sheet.triangles.end(),
                                   {{own, front, front + 1}, {own, front + 1, own + 1}});
    });
    return sheet;
}

void extendToHorizon(HeightMesh& ground, float reach)
{
    const Int3 nodes = ground.nodes;
    const auto vertexAt = [&](Int3 node) {
        const Int3 own{std::clamp(node.x, 0, nodes.x - 1), 0, std::clamp(node.z, 0, nodes.z - 1)};
        if (own == node)
            return uint32_t(nodes.offsetOf(own));
        HeightMesh::Vertex vertex = ground.vertices[size_t(nodes.offsetOf(own))];
        vertex.position += (node - own).toVec3() * reach;
        ground.vertices.push_back(vertex);
        return uint32_t(ground.vertices.size() - 1);
    };
    forEachIn({-1, 0, -1}, nodes, [&](Int3 node) {
        if (nodes.contains(node) && nodes.contains(node + Int3{1, 0, 1}))
            return;
        const uint32_t own = vertexAt(node), across = vertexAt(node + Int3{1, 0, 1}),
                       front = vertexAt(node + Int3::unit(2)),
                       right = vertexAt(node + Int3::unit(0));
        ground.triangles.insert(ground.triangles.end(),
                                {{own, front, across}, {own, across, right}});
    });
}

void cutOut(HeightMesh& sheet, const Bounds& area)
{
    std::erase_if(sheet.triangles, [&](const Triangle& triangle) {
        return std::all_of(triangle.begin(), triangle.end(), [&](uint32_t corner) {
            const Vec3 place = sheet.vertices[corner].position;
            return area.contains({place.x, area.low.y, place.z});
        });
    });
}

void joinToSheet(HeightMesh& skin, const Domain& domain, const HeightMesh& sheet,
                 const Ground& ground, float band)
{
    std::erase_if(skin.triangles, [&](const Triangle& triangle) {
        const HeightMesh::Vertex& first = skin.vertices[triangle[0]];
        const int axis = first.normal.x != 0 ? 0 : first.normal.y != 0 ? 1 : 2;
        return first.traits[0] != 0 && domain.isSea(2 * axis + int(first.normal[axis] > 0));
    });
    for (HeightMesh::Vertex& vertex : skin.vertices) {
        const Vec3 place = vertex.position;
        const float inside = domain.distanceToSea(place);
        vertex.depth = place.y - ground.under(place);
        if (inside > band || vertex.normal.y < 0.3f)
            continue;
        if (const HeightMesh::Vertex outer = sheetAt(sheet, place);
            outer.depth > 0 && std::abs(place.y - outer.position.y) < 2 * domain.cell)
            vertex = between(vertex, outer, smoothStep(band, 0.4f * band, inside));
    }
}

} // namespace tw
