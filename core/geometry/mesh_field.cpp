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
std::vector<bool> findOutside(const DistanceField& field, float gap)
{
    std::vector<bool> outside(field.values.size());
    std::vector<Int3> front;
    const auto reach = [&](Int3 node) {
        if (!outside[field.nodes.offsetOf(node)])
            front.push_back(node);
        outside[field.nodes.offsetOf(node)] = true;
    };
    forEachIn({}, field.nodes, [&](Int3 node) {
        if (!(field.nodes - Int3::all(2)).contains(node - Int3::all(1)))
            reach(node);
    });
    for (size_t next = 0; next < front.size(); ++next)
        if (const Int3 node = front[next]; field.at(node) > gap)
            forNeighbours(field, node, reach);
    // Only toward the triangles, which keeps it out of what lies behind a gap. Two nodes whose
    // distances add up to more than a cell have no triangle between them.
    for (size_t next = 0; next < front.size(); ++next) {
        const Int3 node = front[next];
        forNeighbours(field, node, [&](Int3 other) {
            if (field.at(other) <= field.at(node) + 0.01f * field.cell
                && field.at(other) + field.at(node) > 1.001f * field.cell)
                reach(other);
        });
    }
    return outside;
}

// Nodes that have triangles on at least five of their six sides.
void takeInWhatIsWrapped(std::vector<bool>& outside, const DistanceField& field)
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
        outside[field.nodes.offsetOf(node)] = false;
        forNeighbours(field, node, [&](Int3 other) {
            if (field.at(other) <= 0.501f * field.cell
                && field.at(other) + field.at(node) > 1.001f * field.cell)
                outside[field.nodes.offsetOf(other)] = false;
        });
    });
}

} // namespace

Bake bakeMesh(const Import& mesh, Vec3 size, MeshFill fill)
{
    const Surface surface = fitted(mesh, size);

    DistanceField field;
    field.cell = largest(size) / meshResolution;
    for (int axis = 0; axis < 3; ++axis)
        field.nodes[axis] = int(size[axis] / field.cell + 0.5f) + 8;
    field.origin = (field.nodes - Int3::all(1)).toVec3() * (-field.cell / 2);
    measureDistances(field, surface);

    std::vector<bool> outside = fill == MeshFill::Shell
                                    ? std::vector<bool>(field.values.size(), true)
                                    : findOutside(field, 3 * field.cell);
    if (fill == MeshFill::Solid)
        takeInWhatIsWrapped(outside, field);
    std::vector<float> signedValues(field.values.size());
    forEachIn({}, field.nodes, [&](Int3 node) {
        // A sheet with no inside behind it is given a thickness, or it would slip between the
        // nodes.
        const float distance = field.at(node);
        bool backed = distance > 3 * field.cell;
        for (int k = 0; k < 3 * 11 && !backed; ++k) {
            Int3 other = node;
            other[k / 11] += k % 11 - 5;
            backed = field.nodes.contains(other) && !outside[field.nodes.offsetOf(other)]
                     && field.at(other) > 0.7f * field.cell;
        }
        const int i = field.nodes.offsetOf(node);
        signedValues[i] = (outside[i] ? distance : -distance) - (backed ? 0 : 0.9f * field.cell);
    });
    field.values = std::move(signedValues);

    // Both sides are drawn, since nothing says which is the outer one.
    Mesh drawn = shade(surface);
    const auto count = uint32_t(drawn.vertices.size());
    for (uint32_t i = 0; i < count; ++i)
        drawn.vertices.push_back({drawn.vertices[i].position, -drawn.vertices[i].normal});
    for (size_t i = drawn.triangles.size(); i-- > 0;) {
        const Triangle t = drawn.triangles[i];
        drawn.triangles.push_back({t[0] + count, t[2] + count, t[1] + count});
    }
    return {std::move(field), std::move(drawn)};
}

} // namespace tw
