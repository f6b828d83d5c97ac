#include "core/geometry/shape.h"

#include "core/geometry/deformation.h"
#include "core/geometry/distances.h"
#include "core/geometry/paint.h"

namespace tw {
namespace {

constexpr float farAway = Paint::farAway;

} // namespace

Shape::Shape(Kind kind, Vec3 size)
    : m_kind(kind)
    , m_bounds{size * -0.5f, size * 0.5f}
    , m_thickness(smallest(size))
{
}

Shape::Shape(const std::vector<BrushPath>& paths, const Shape* undercoat)
    : m_kind(Kind::Painted)
    , m_bounds{}
    , m_thickness(farAway)
    , m_paint(std::make_shared<Paint>(paths))
{
    Hasher hasher;
    if (undercoat) {
        m_bounds = undercoat->m_bounds;
        m_thickness = undercoat->m_thickness;
        m_function = undercoat->m_function;
        hasher.add(undercoat->digest());
    }
    for (const BrushPath& path : paths) {
        Bounds bounds;
        for (const Vec3& point : path.points) {
            bounds = bounds.joined(Bounds{point, point}.grown(path.radius));
            hasher.add(point);
        }
        hasher.add(path.radius, path.erase);
        if (!path.erase)
            m_bounds = m_bounds.joined(bounds);
        // An eraser can leave slivers.
        m_thickness = std::min(m_thickness, path.radius * (path.erase ? 0.1f : 1.0f));
    }
    m_identity = hasher.value();
}

Shape::Shape(std::shared_ptr<const DistanceField> field, uint64_t identity)
    : m_kind(Kind::Field)
    , m_bounds(field->bounds())
    , m_thickness(1.5f * field->cell)
    , m_identity(identity)
    , m_field(std::move(field))
{
}

Shape::Shape(std::function<float(Vec3)> distance, const Bounds& bounds, float thickness,
             uint64_t identity)
    : m_kind(Kind::Function)
    , m_bounds(bounds)
    , m_thickness(thickness)
    , m_identity(identity)
    , m_function(std::make_shared<std::function<float(Vec3)>>(std::move(distance)))
{
}

Shape::Shape(std::shared_ptr<const Deformation> deformation, float ago)
    : m_kind(Kind::Function)
    , m_bounds(deformation->bounds(ago))
    , m_thickness(1.5f * deformation->cell())
    , m_identity(Hasher(deformation->digest()).add(ago).value())
    , m_deformation(std::move(deformation))
    , m_ago(ago)
{
}

Shape Shape::refined(std::shared_ptr<const SparseField> detail, uint64_t identity) const
{
    Shape shape = *this;
    shape.m_thickness = 1.5f * detail->cell();
    shape.m_identity = identity;
    shape.m_detail = std::move(detail);
    return shape;
}

float Shape::distance(Vec3 point) const
{
    switch (m_kind) {
    case Kind::Box:
        return boxDistance(point, m_bounds.high);
    case Kind::Sphere:
        return ellipsoidDistance(point, m_bounds.high);
    case Kind::Cylinder:
        return cylinderDistance(point, m_bounds.high);
    case Kind::Painted:
        return m_paint->distance(point, m_function ? (*m_function)(point) : farAway);
    case Kind::Field:
        return m_detail && m_detail->coarse.bounds().contains(point) ? m_detail->distance(point)
                                                                     : m_field->distance(point);
    case Kind::Function:
        return m_deformation ? m_deformation->distance(point, m_ago) : (*m_function)(point);
    }
    return farAway;
}

Vec3 Shape::normal(Vec3 point) const
{
    const float step = std::max(m_thickness * (m_field || m_deformation ? 0.2f : 1e-3f),
                                1e-5f * largest(abs(point)));
    return gradientDirection([this](Vec3 at) { return distance(at); }, point, step);
}

Shape unionOf(const std::vector<Region>& parts)
{
    std::vector<Bounds> boxes;
    boxes.reserve(parts.size());
    Bounds bounds;
    float thickness = farAway;
    Hasher hasher;
    for (const Region& part : parts) {
        bounds = bounds.joined(boxes.emplace_back(part.bounds()));
        thickness = std::min(thickness, part.shape.thickness());
        hasher.add(part.digest());
    }
    const auto distance = [parts, boxes](Vec3 point) {
        float least = farAway;
        for (size_t i = 0; i < parts.size(); ++i)
            if (boxes[i].distanceTo(point) <= std::max(least, 0.0f))
                least = std::min(least, parts[i].distance(point));
        return least;
    };
    return {distance, bounds, thickness, hasher.value()};
}

} // namespace tw
