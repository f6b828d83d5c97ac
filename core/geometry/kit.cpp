#include "core/geometry/kit.h"

#include "core/geometry/mesh_finishing.h"
#include "core/geometry/unit_meshes.h"

namespace tw {

void Kit::place(Shape::Kind kind, const Pose& pose, Vec3 size, Material material, Vec3 taper)
{
    const Mesh& unit = *unitMesh(kind);
    const auto first = uint32_t(m_surface.points.size());
    for (const Vertex& vertex : unit.vertices)
        m_surface.points.push_back(pose.toParent(
            vertex.position * size * mix(Vec3::all(1), taper, vertex.position.y + 0.5f)));
    for (const Triangle& t : unit.triangles)
        m_surface.triangles.push_back({first + t[0], first + t[1], first + t[2]});
    m_surface.materials.resize(m_surface.triangles.size(), material);
}

Kit& Kit::add(Shape::Kind kind, Vec3 middle, Vec3 size, Material material, Vec3 degrees, Vec3 taper)
{
    place(kind, {middle, Mat3::fromAngles(degrees)}, size, material, taper);
    return *this;
}

Kit& Kit::bar(Vec3 from, Vec3 to, float width, Material material)
{
    const Vec3 along = normalized(to - from),
               side = normalized(cross(along, Vec3::unit(std::abs(along.z) < 0.9f ? 2 : 0)));
    place(Shape::Kind::Box, {mix(from, to, 0.5f), {side, along, cross(side, along)}},
          {width, length(to - from), width}, material, {1, 1, 1});
    return *this;
}

std::shared_ptr<const Mesh> Kit::finish() const
{
    return std::make_shared<Mesh>(shade(m_surface));
}

} // namespace tw
