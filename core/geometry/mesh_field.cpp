#include "core/geometry/mesh_field.h"

#include "core/geometry/mesh_distance.h"
#include "core/geometry/mesh_finishing.h"

namespace tw {
namespace {

template <class Visit>
void forNeighbours(const DistanceField& field, Int3 node, Visit visit)
{
    for (int axis = 0; axis < 3; ++axis)
        for (const Int3 other : {node - Int3::unit(axis), node + Int3::unit(axis)})
            if (field.nodes.contains(other))
                visit(other);
}

// Where a ball of radius `gap` can roll to from afar, and then all that it touches.
std::vector<uint8_t> findOutside(const DistanceField& field, float gap)
{
    const std::vector<float>& distances = field.values;
    std::vector<uint8_t> outside(distances.size());
    std::vector<size_t> front;
    forEachIn({}, field.nodes, [&](Int3 node) {
        if (!(field.nodes - Int3::all(2)).contains(node - Int3::all(1)))
            outside[front.emplace_back(field.nodes.offsetOf(node))] = 1;
    });
    // A step off the end of a row lands on the border, which is outside already.
    const auto grow = [&](auto isOpen) {
        const auto row = size_t(field.nodes.x), layer = row * size_t(field.nodes.y);
        for (size_t next = 0; next < front.size(); ++next)
            for (const size_t from = front[next];
                 const size_t to :
                 {from - 1, from + 1, from - row, from + row, from - layer, from + layer})
                if (to < outside.size() && outside[to] == 0
                    && isOpen(distances[from], distances[to]))
                    outside[front.emplace_back(to)] = 1;
    };
    grow([&](float from, float) { return from > gap; });
    // Only toward the triangles, which keeps it out of what lies behind a gap. Two nodes whose
    // distances add up to more than a cell have no triangle between them.
    grow([&](float from, float to) {
        return to <= from + 0.01f * field.cell && to + from > 1.001f * field.cell;
    });
    return outside;
}

// Nodes that have triangles on at least five of their six sides.
void takeInWhatIsWrapped(std::vector<uint8_t>& outside, const DistanceField& field)
{
    std::vector<uint8_t> sides(outside.size());
    for (int axis = 0; axis < 3; ++axis) {
        Int3 starts = field.nodes;
        starts[axis] = 1;
        const int step = field.nodes.offsetOf(Int3::unit(axis)), count = field.nodes[axis];
        forEachIn({}, starts, [&](Int3 start) {
            for (const int sign : {1, -1}) {
                bool behind = false;
                for (int k = 0,
                         i = field.nodes.offsetOf(start) + (sign > 0 ? 0 : (count - 1) * step);
                     k < count; ++k, i += sign * step) {
                    sides[i] += behind ? 1 : 0;
                    behind |= field.values[i] <= 0.501f * field.cell;
                }
            }
        });
    }
    // A node on the triangles sees them all round, so it goes with its neighbours.
    forEachIn({}, field.nodes, [&](Int3 node) {
        if (sides[field.nodes.offsetOf(node)] < 5 || field.at(node) <= 0.501f * field.cell)
            return;
        outside[field.nodes.offsetOf(node)] = 0;
        forNeighbours(field, node, [&](Int3 other) {
            if (field.at(other) <= 0.501f * field.cell
                && field.at(other) + field.at(node) > 1.001f * field.cell)
                outside[field.nodes.offsetOf(other)] = 0;
        });
    });
}

// Whether the nearest surface has no inside behind it. A node that is far from all surfaces takes
// the answer of its nearest neighbour: were it told more than the way to a thickened sheet, two
// such nodes would see each other through it.
std::vector<uint8_t> findSheets(const DistanceField& field, const std::vector<uint8_t>& outside)
{
    constexpr uint8_t unknown = 2;
    const std::vector<float>& distances = field.values;
    std::vector<uint8_t> isSheet(distances.size(), unknown);
    bool hasSheets = false;
    forEachIn({}, field.nodes, [&](Int3 node) {
        const int i = field.nodes.offsetOf(node);
        if (distances[i] > 3 * field.cell)
            return;
        bool backed = false;
        for (int axis = 0; axis < 3 && !backed; ++axis) {
            const int step = field.nodes.offsetOf(Int3::unit(axis)),
                      last = i + std::min(5, field.nodes[axis] - 1 - node[axis]) * step;
            for (int other = i - std::min(5, node[axis]) * step; other <= last; other += step)
                backed = backed || (outside[other] == 0 && distances[other] > 0.7f * field.cell);
        }
        isSheet[i] = backed ? 0 : 1;
        hasSheets = hasSheets || !backed;
    });
    if (!hasSheets)
        return std::vector<uint8_t>(distances.size());
    std::vector<int> way;
    forEachIn({}, field.nodes, [&](Int3 node) {
        way.clear();
        while (isSheet[field.nodes.offsetOf(node)] == unknown) {
            isSheet[way.emplace_back(field.nodes.offsetOf(node))] = 0;
            forNeighbours(field, node, [&](Int3 other) {
                node = field.at(other) < field.at(node) ? other : node;
            });
        }
        for (const int passed : way)
            isSheet[passed] = isSheet[field.nodes.offsetOf(node)];
    });
    return isSheet;
}

} // namespace

void signDistances(DistanceField& field, MeshFill fill, float gap)
{
    std::vector<uint8_t> outside = fill == MeshFill::Shell
                                       ? std::vector<uint8_t>(field.values.size(), 1)
                                       : findOutside(field, gap);
    if (fill == MeshFill::Solid)
        takeInWhatIsWrapped(outside, field);
    // A sheet is given a thickness, or it would slip between the nodes.
    const std::vector<uint8_t> isSheet = findSheets(field, outside);
    for (size_t i = 0; i < outside.size(); ++i)
        field.values[i] = (outside[i] != 0 ? field.values[i] : -field.values[i])
                          - (isSheet[i] != 0 ? 0.9f * field.cell : 0);
}

Mesh withBacks(Mesh mesh)
{
    const auto count = uint32_t(mesh.vertices.size());
    for (uint32_t i = 0; i < count; ++i)
        mesh.vertices.push_back({mesh.vertices[i].position, -mesh.vertices[i].normal});
    for (size_t i = mesh.triangles.size(); i-- > 0;) {
        const Triangle t = mesh.triangles[i];
        mesh.triangles.push_back({t[0] + count, t[2] + count, t[1] + count});
    }
    return mesh;
}

Bake bakeMesh(const Import& mesh, Vec3 size, MeshFill fill, float resolution)
{
    const Surface surface = fitted(mesh, size);

    DistanceField field;
    field.cell = largest(size) / resolution;
    for (int axis = 0; axis < 3; ++axis)
        field.nodes[axis] = int(size[axis] / field.cell + 0.5f) + 8;
    field.origin = (field.nodes - Int3::all(1)).toVec3() * (-field.cell / 2);
    measureDistances(field, surface);
    signDistances(field, fill, 3 * field.cell);
    return {std::move(field), withBacks(shade(surface))};
}

} // namespace tw
