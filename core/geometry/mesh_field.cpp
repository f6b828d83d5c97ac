#include "core/geometry/mesh_field.h"

#include "core/geometry/distances.h"
#include "core/geometry/mesh_finishing.h"

namespace tw {
namespace {

constexpr float meshResolution = 96; // Cells along the longest side.

float triangleDistance(Vec3 point, Vec3 a, Vec3 b, Vec3 c)
{
    const Vec3 normal = cross(b - a, c - a);
    const auto within
        = [&](Vec3 from, Vec3 to) { return dot(cross(to - from, point - from), normal) > 0; };
    if (within(a, b) && within(b, c) && within(c, a))
        return std::abs(dot(point - a, normalized(normal)));
    return std::min(
        {segmentDistance(point, a, b), segmentDistance(point, b, c), segmentDistance(point, c, a)});
}

// Exact near the triangles. Further off, nodes try the triangles that are nearest to their
// neighbours.
void measureDistances(DistanceField& field, const Surface& surface)
{
    field.values.assign(field.nodes.product(), std::numeric_limits<float>::max());
    std::vector<int32_t> nearest(field.values.size(), -1);
    const auto offer = [&](Int3 node, int32_t triangle) {
        const int i = field.nodes.offsetOf(node);
        if (triangle < 0 || triangle == nearest[i])
            return;
        const Triangle& t = surface.triangles[size_t(triangle)];
        const float distance = triangleDistance(field.position(node), surface.points[t[0]],
                                                surface.points[t[1]], surface.points[t[2]]);
        if (distance < field.values[i]) {
            field.values[i] = distance;
            nearest[i] = triangle;
        }
    };
    for (size_t i = 0; i < surface.triangles.size(); ++i) {
        const Triangle& t = surface.triangles[i];
        const Bounds box = Bounds{}
                               .joined(surface.points[t[0]])
                               .joined(surface.points[t[1]])
                               .joined(surface.points[t[2]]);
        const Vec3 normal = normalized(surface.areaNormal(t));
        const auto nodeAt = [&](Vec3 point) {
            return Int3::floorWithin((point - field.origin) / field.cell, {}, field.nodes);
        };
        forEachIn(nodeAt(box.low), nodeAt(box.high + Vec3::all(2 * field.cell)), [&](Int3 node) {
            if (std::abs(dot(field.position(node) - surface.points[t[0]], normal))
                < 1.5f * field.cell)
                offer(node, int32_t(i));
        });
    }
    for (const int sign : {1, -1, 1, -1})
        forEachIn({}, field.nodes, [&](Int3 counted) {
            const Int3 node = sign > 0 ? counted : field.nodes - Int3::all(1) - counted;
            for (int axis = 0; axis < 3; ++axis) {
                Int3 other = node;
                other[axis] -= sign;
                if (field.nodes.contains(other))
                    offer(node, nearest[field.nodes.offsetOf(other)]);
            }
        });
}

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
    Surface surface{mesh.points, mesh.triangles, std::vector<Material>(mesh.triangles.size())};
    for (Vec3& point : surface.points)
        point = point * size;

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
