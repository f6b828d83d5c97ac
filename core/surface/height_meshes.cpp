#include "core/surface/height_meshes.h"

#include <numeric>

namespace tw {
namespace {

// The vertices over a pond. The outermost are on its sides, and the rest at the middles of columns.
struct Net {
    struct Line {
        int column;
        float place; ///< Metres.
    };

    Net(const GridBox& box, int stride)
        : size{(box.cells.x - 1) / stride + 2, 1, (box.cells.z - 1) / stride + 2}
        , shows(size.product(), 1)
    {
        for (const int axis : {0, 2})
            for (int k = 0; k < size[axis]; ++k) {
                const int column = std::min(k * stride, box.cells[axis] - 1);
                const float cells = k == 0                ? 0
                                    : k == size[axis] - 1 ? float(box.cells[axis])
                                                          : float(column) + 0.5f;
                (axis == 0 ? xs : zs).push_back({column, box.origin[axis] + cells * box.cell});
            }
    }

    template <class Visit>
    void forEachRow(Visit visit) const
    {
        parallelForRanges(zs.size(), 2048 / xs.size() + 1, [&](size_t first, size_t end) {
            for (size_t z = first; z < end; ++z)
                visit(int(z));
        });
    }

    // Of a vertex's two neighbours, one that does not show is replaced by the vertex itself.
    void setNormals(HeightMesh& mesh, int z) const
    {
        HeightMesh::Vertex* vertices = mesh.vertices.data();
        for (int x = 0, own = z * size.x; x < size.x; ++x, ++own) {
            if (shows[own] == 0)
                continue;
            const auto beside = [&](bool exists, int other) {
                return vertices[exists && shows[other] != 0 ? other : own].position;
            };
            const Vec3 right = beside(x + 1 < size.x, own + 1) - beside(x > 0, own - 1),
                       near = beside(z + 1 < size.z, own + size.x) - beside(z > 0, own - size.x);
            const float width = right.x > 0 ? right.x : 1, depth = near.z > 0 ? near.z : 1;
            const Vec3 normal{-right.y * depth, width * depth, -near.y * width};
            vertices[own].normal = normal * (1 / length(normal));
        }
    }

    bool showsQuad(int own) const
    {
        return (shows[own] | shows[own + 1] | shows[own + size.x] | shows[own + size.x + 1]) != 0;
    }

    // Sets the normals, and joins up the vertices that show.
    template <class Foot>
    void join(HeightMesh& mesh, Foot footOf) const
    {
        mesh.nodes = size;
        std::vector<size_t> starts(zs.size());
        forEachRow([&](int z) {
            size_t quads = 0;
            for (int own = z * size.x, end = own + size.x - 1; z + 1 < size.z && own < end; ++own)
                quads += size_t(showsQuad(own));
            starts[size_t(z)] = 2 * quads;
        });
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), size_t(0));
        mesh.triangles.resize(starts.back());
        forEachRow([&](int z) {
            setNormals(mesh, z);
            Triangle* next = mesh.triangles.data() + starts[size_t(z)];
            for (int i = z * size.x, end = i + size.x - 1; z + 1 < size.z && i < end; ++i)
                if (const auto own = uint32_t(i), near = own + uint32_t(size.x); showsQuad(i)) {
                    *next++ = {own, near, near + 1};
                    *next++ = {own, near + 1, own + 1};
                }
        });
        for (int side = 0; side < 4; ++side) {
            const int axis = side / 2 * 2, along = 2 - axis;
            for (int k = 0; k + 1 < size[along]; ++k) {
                Int3 node;
                node[axis] = side % 2 * (size[axis] - 1);
                node[along] = k;
                const auto a = uint32_t(size.offsetOf(node)),
                           b = uint32_t(size.offsetOf(node + Int3::unit(along))),
                           first = uint32_t(mesh.vertices.size());
                if (shows[a] == 0 && shows[b] == 0)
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

    Int3 size;
    std::vector<Line> xs, zs;
    std::vector<uint8_t> shows;
};

} // namespace

HeightMesh meshGround(const Ground& ground, int stride, float bottom, HeightMesh old)
{
    const Net net(ground.box(), stride);
    HeightMesh mesh = std::move(old);
    mesh.vertices.resize(net.size.product());
    net.forEachRow([&](int z) {
        const Net::Line row = net.zs[size_t(z)];
        HeightMesh::Vertex* next = &mesh.vertices[size_t(z) * net.xs.size()];
        for (const Net::Line& line : net.xs) {
            const float y = ground.at(line.column, row.column);
            *next++ = {{line.place, y, row.place}, {0, 1, 0}, y, 0, 0, 0};
        }
    });
    net.join(mesh, [bottom](const HeightMesh::Vertex&) { return bottom; });
    return mesh;
}

HeightMesh meshSurface(const SurfaceLayer& surface, const Ground& ground, int stride,
                       HeightMesh old)
{
    Net net(surface.box, stride);
    HeightMesh mesh = std::move(old);
    mesh.vertices.resize(net.size.product());
    net.forEachRow([&](int z) {
        std::array<const SurfaceLayer::Column*, 3> rows{};
        for (int k = 0; k < 3; ++k)
            rows[size_t(k)] = &surface.columns[surface.box.cells.offsetOf(
                {0, 0, net.zs[std::clamp(z + k - 1, 0, net.size.z - 1)].column})];
        const Net::Line row = net.zs[size_t(z)];
        const float* under = &ground.heights()[surface.box.cells.offsetOf({0, 0, row.column})];
        for (int x = 0, i = z * net.size.x; x < net.size.x; ++x, ++i) {
            const Net::Line line = net.xs[size_t(x)];
            const SurfaceLayer::Column &own = rows[1][line.column], *column = &own;
            // The surface carries on level into a bank, so that the shore lies between the
            // vertices.
            for (size_t k = 0; k < 3 && own.wet == 0; ++k)
                for (const int across : {std::max(x - 1, 0), x, std::min(x + 1, net.size.x - 1)})
                    if (const SurfaceLayer::Column& other = rows[k][net.xs[size_t(across)].column];
                        other.wet && other.level < column->level)
                        column = &other;
            mesh.vertices[size_t(i)]
                = {{line.place, column->level, row.place},
                   {0, 1, 0},
                   own.wet || column != &own ? column->level - under[line.column] : 0,
                   float(column->foam) * (1.0f / 255),
                   float(column->flow[0]) * SurfaceLayer::speedStep,
                   float(column->flow[1]) * SurfaceLayer::speedStep};
            net.shows[size_t(i)] = own.wet;
        }
    });
    net.join(mesh,
             [](const HeightMesh::Vertex& vertex) { return vertex.position.y - vertex.depth; });
    return mesh;
}

} // namespace tw
