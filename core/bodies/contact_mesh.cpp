#include "core/bodies/contact_mesh.h"

#include "core/geometry/contour.h"
#include "core/geometry/mesh_finishing.h"

namespace tw {
namespace {

// Upright, from its outline in x and z.
void makePrism(ContactMesh& mesh, const std::vector<Vec3>& outline, float halfHeight)
{
    const auto count = uint32_t(outline.size());
    for (uint32_t k = 0; k < count; ++k) {
        const uint32_t low = 2 * k, next = 2 * ((k + 1) % count);
        for (const uint32_t end : {0U, 1U}) {
            mesh.points.push_back(outline[k] + Vec3{0, end == 0 ? -halfHeight : halfHeight, 0});
            mesh.edges.push_back({low + end, next + end});
            if (k > 0 && next > 0)
                mesh.triangles.push_back({end, low + end, next + end});
        }
        mesh.edges.push_back({low, low + 1});
        mesh.triangles.insert(mesh.triangles.end(),
                              {{low, next, next + 1}, {low, next + 1, low + 1}});
    }
}

// The contour of the swollen shape, from which no thin part is missing, is drawn in on to it.
void shrinkWrap(ContactMesh& mesh, const Shape& shape)
{
    constexpr int resolution = 28;
    const float swell = largest(shape.bounds().size()) / resolution;
    const ShapeFunction swollen = [&](Vec3 point) {
        return ShapeSample{shape.distance(point) - swell, Material::Plain};
    };
    Surface surface
        = contour(sampleField(swollen, shape.bounds().grown(swell), resolution + 2), swollen);
    for (Vec3& point : surface.points) {
        Vec3 normal;
        for (int step = 0; step < 4 && shape.distance(point) > 0.1f * mesh.radius; ++step)
            point -= (normal = shape.normal(point)) * shape.distance(point);
        point -= normal * mesh.radius;
    }
    simplify(surface, 0.15f * swell);

    std::vector<uint32_t> numbers(surface.points.size(), UINT32_MAX);
    for (Triangle triangle : surface.triangles) {
        for (uint32_t& corner : triangle) {
            if (numbers[corner] == UINT32_MAX) {
                numbers[corner] = uint32_t(mesh.points.size());
                mesh.points.push_back(surface.points[corner]);
            }
            corner = numbers[corner];
        }
        mesh.triangles.push_back(triangle);
        for (size_t k = 0; k < 3; ++k)
            if (triangle[k] < triangle[(k + 1) % 3])
                mesh.edges.push_back({triangle[k], triangle[(k + 1) % 3]});
    }
}

} // namespace

ContactMesh::ContactMesh(const Shape& shape, Vec3 centre)
{
    const Vec3 size = shape.bounds().size();
    radius = std::min(0.02f * largest(size),
                      (shape.kind() < Shape::Kind::Painted ? 0.1f : 0.4f) * shape.thickness());
    const Vec3 half = size / 2 - Vec3::all(radius);
    if (shape.kind() == Shape::Kind::Sphere && smallest(size) == largest(size)) {
        radius = size.x / 2;
        points.emplace_back();
    } else if (shape.kind() == Shape::Kind::Box) {
        makePrism(*this,
                  {{half.x, 0, half.z},
                   {-half.x, 0, half.z},
                   {-half.x, 0, -half.z},
                   {half.x, 0, -half.z}},
                  half.y);
    } else if (shape.kind() == Shape::Kind::Cylinder) {
        constexpr int sides = 24;
        std::vector<Vec3> outline(sides);
        for (int k = 0; k < sides; ++k)
            outline[size_t(k)] = Mat3::fromAngles({0, 360.0f * float(k) / sides, 0}).x * half;
        makePrism(*this, outline, half.y);
        isRound = size.x == size.z;
    } else {
        shrinkWrap(*this, shape);
    }
    if (points.empty())
        points.push_back(shape.bounds().middle());
    for (Vec3& point : points)
        point -= centre;
}

} // namespace tw
