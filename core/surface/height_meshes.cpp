#include "core/surface/height_meshes.h"

namespace tw {
namespace {

// The vertices over a pond. The outermost are on its sides, and the rest at the middles of columns.
struct Net {
    Net(const GridBox& domain, int columnsApart)
        : box(domain)
        , stride(columnsApart)
        , size{(box.cells.x - 1) / stride + 2, 1, (box.cells.z - 1) / stride + 2}
    {
    }

    Int3 columnOf(Int3 node) const
    {
        return {std::clamp(node.x * stride, 0, box.cells.x - 1), 0,
                std::clamp(node.z * stride, 0, box.cells.z - 1)};
    }

    Vec3 placeOf(Int3 node, float y) const
    {
        Vec3 place = centreOfColumn(columnOf(node));
        for (const int axis : {0, 2})
            place[axis] = node[axis] == 0                ? 0
                          : node[axis] == size[axis] - 1 ? float(box.cells[axis])
                                                         : place[axis];
        place = box.toMetres(place);
        return {place.x, y, place.z};
    }

    static Vec3 centreOfColumn(Int3 column) { return column.toVec3() + Vec3::all(0.5f); }

    // Sets the normals, and joins up the vertices for which `shows` holds.
    template <class Shows, class Foot>
    void join(HeightMesh& mesh, Shows shows, Foot footOf) const
    {
        mesh.nodes = size;
        const auto at = [&](Int3 node) {
            return uint32_t(size.offsetOf(
                {std::clamp(node.x, 0, size.x - 1), 0, std::clamp(node.z, 0, size.z - 1)}));
        };
        forEachIn({}, size, [&](Int3 node) {
            const uint32_t own = at(node), right = at(node + Int3::unit(0)),
                           near = at(node + Int3::unit(2)), across = at(node + Int3{1, 0, 1});
            const auto slope = [&](int axis) {
                const uint32_t a = at(node - Int3::unit(axis)), b = at(node + Int3::unit(axis));
                const Vec3 step = mesh.vertices[shows(b) ? b : own].position
                                  - mesh.vertices[shows(a) ? a : own].position;
                return step[axis] > 0 ? step.y / step[axis] : 0;
            };
            if (shows(own))
                mesh.vertices[own].normal = normalized({-slope(0), 1, -slope(2)});
            if (right != own && near != own
                && (shows(own) || shows(right) || shows(near) || shows(across)))
                mesh.triangles.insert(mesh.triangles.end(),
                                      {{own, near, across}, {own, across, right}});
        });
        for (int side = 0; side < 4; ++side) {
            const int axis = side / 2 * 2, along = 2 - axis;
            for (int k = 0; k + 1 < size[along]; ++k) {
                Int3 node;
                node[axis] = side % 2 * (size[axis] - 1);
                node[along] = k;
                const uint32_t a = at(node), b = at(node + Int3::unit(along)),
                               first = uint32_t(mesh.vertices.size());
                if (!shows(a) && !shows(b))
                    continue;
                for (int corner = 0; corner < 4; ++corner) {
                    HeightMesh::Vertex vertex = mesh.vertices[corner % 2 ? b : a];
                    vertex.normal = Vec3::unit(axis) * (side % 2 ? 1.0f : -1.0f);
                    vertex.position.y = corner < 2 ? vertex.position.y
                                                   : std::min(footOf(vertex), vertex.position.y);
                    mesh.vertices.push_back(vertex);
                }
                const uint32_t turn = side == 1 || side == 2 ? 1 : 2;
                mesh.triangles.insert(mesh.triangles.end(), {{first, first + turn, first + 3},
                                                             {first, first + 3, first + 3 - turn}});
            }
        }
    }

    const GridBox& box;
    int stride;
    Int3 size;
};

} // namespace

HeightMesh meshGround(const Ground& ground, int stride, float bottom)
{
    const Net net(ground.box(), stride);
    HeightMesh mesh;
    forEachIn({}, net.size, [&](Int3 node) {
        const Int3 column = net.columnOf(node);
        mesh.vertices.push_back({net.placeOf(node, ground.at(column.x, column.z)),
                                 {0, 1, 0},
                                 ground.at(column.x, column.z),
                                 0,
                                 0,
                                 0});
    });
    net.join(
        mesh, [](uint32_t) { return true; },
        [bottom](const HeightMesh::Vertex&) { return bottom; });
    return mesh;
}

HeightMesh meshSurface(const SurfaceLayer& surface, const Ground& ground, int stride)
{
    const Net net(surface.box, stride);
    const auto columnAt = [&](Int3 node) -> const SurfaceLayer::Column& {
        return surface.columns[surface.box.cells.offsetOf(net.columnOf(node))];
    };
    HeightMesh mesh;
    mesh.vertices.reserve(net.size.product());
    std::vector<uint8_t> wet;
    wet.reserve(net.size.product());
    forEachIn({}, net.size, [&](Int3 node) {
        const SurfaceLayer::Column* column = &columnAt(node);
        const float under = ground.at(net.columnOf(node).x, net.columnOf(node).z),
                    own = column->level;
        wet.push_back(column->wet);
        // The surface carries on level into a bank, so that the shore lies between the vertices.
        for (int k = 0; k < 9 && wet.back() == 0; ++k)
            if (const SurfaceLayer::Column& other = columnAt(node + Int3{k % 3 - 1, 0, k / 3 - 1});
                other.wet && other.level < column->level)
                column = &other;
        const float depth = wet.back() || column->level < own ? column->level - under : 0;
        mesh.vertices.push_back({net.placeOf(node, column->level),
                                 {0, 1, 0},
                                 depth,
                                 float(column->foam) / 255,
                                 float(column->flow[0]) * SurfaceLayer::speedStep,
                                 float(column->flow[1]) * SurfaceLayer::speedStep});
    });
    net.join(
        mesh, [&](uint32_t i) { return wet[i] != 0; },
        [](const HeightMesh::Vertex& vertex) { return vertex.position.y - vertex.depth; });
    return mesh;
}

} // namespace tw
