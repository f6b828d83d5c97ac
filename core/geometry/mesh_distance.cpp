#include "core/geometry/mesh_distance.h"

#include "core/geometry/distances.h"

namespace tw {

Surface fitted(const Import& mesh, Vec3 size)
{
    Surface surface{mesh.points, mesh.triangles, std::vector<Material>(mesh.triangles.size())};
    for (Vec3& point : surface.points)
        point = point * size;
    return surface;
}

Bounds boundsOf(const Surface& surface, const Triangle& triangle)
{
    return Bounds{}
        .joined(surface.points[triangle[0]])
        .joined(surface.points[triangle[1]])
        .joined(surface.points[triangle[2]]);
}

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
        const Bounds box = boundsOf(surface, t);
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

} // namespace tw
