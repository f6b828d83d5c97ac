#include "core/geometry/unit_meshes.h"

#include "core/base/exact_math.h"
#include "core/geometry/mesh_finishing.h"

namespace tw {
namespace {

// Sweeps a profile of (radius, y, 0) points, from the bottom up, about y.
std::shared_ptr<const Mesh> lathe(const std::vector<Vec3>& profile, uint32_t sides)
{
    Surface surface;
    for (const Vec3& point : profile) {
        for (uint32_t side = 0; side < sides; ++side) {
            const double degrees = 45 + 360.0 * side / sides;
            surface.points.push_back({point.x * float(sinDegrees(degrees)), point.y,
                                      point.x * float(cosDegrees(degrees))});
        }
    }
    for (uint32_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (uint32_t side = 0; side < sides; ++side) {
            const uint32_t a = ring * sides + side, b = ring * sides + (side + 1) % sides;
            if (profile[ring].x > 0)
                surface.triangles.push_back({a, b, b + sides});
            if (profile[ring + 1].x > 0)
                surface.triangles.push_back({a, b + sides, a + sides});
        }
    }
    surface.materials.resize(surface.triangles.size(), Material::Plain);
    return std::make_shared<Mesh>(shade(surface));
}

std::shared_ptr<const Mesh> prism(float radius, uint32_t sides)
{
    return lathe({{0, -0.5f, 0}, {radius, -0.5f, 0}, {radius, 0.5f, 0}, {0, 0.5f, 0}}, sides);
}

std::shared_ptr<const Mesh> ball()
{
    std::vector<Vec3> profile;
    for (int degrees = 0; degrees <= 180; degrees += 10)
        profile.push_back(Vec3{float(sinDegrees(degrees)), -float(cosDegrees(degrees)), 0} * 0.5f);
    return lathe(profile, 40);
}

} // namespace

const std::shared_ptr<const Mesh>& unitMesh(Shape::Kind kind)
{
    static const auto box = prism(std::sqrt(0.5f), 4), cylinder = prism(0.5f, 40), sphere = ball();
    return kind == Shape::Kind::Sphere ? sphere : kind == Shape::Kind::Cylinder ? cylinder : box;
}

} // namespace tw
