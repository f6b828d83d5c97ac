#include "core/geometry/mesh_finishing.h"

#include <numeric>

namespace tw {
namespace {

// The triangles about each point.
class Fans {
public:
    struct Range {
        const uint32_t *first, *last;
        const uint32_t* begin() const { return first; }
        const uint32_t* end() const { return last; }
    };

    explicit Fans(const Surface& surface)
        : m_start(surface.points.size() + 1)
        , m_triangles(3 * surface.triangles.size())
    {
        for (const Triangle& triangle : surface.triangles)
            for (const uint32_t point : triangle)
                ++m_start[point];
        std::partial_sum(m_start.begin(), m_start.end(), m_start.begin());
        for (uint32_t t = 0; t < surface.triangles.size(); ++t)
            for (const uint32_t point : surface.triangles[t])
                m_triangles[--m_start[point]] = t;
    }

    Range of(uint32_t point) const
    {
        return {m_triangles.data() + m_start[point], m_triangles.data() + m_start[point + 1]};
    }

private:
    std::vector<uint32_t> m_start, m_triangles;
};

// The sum of squared distances to some planes (Garland and Heckbert).
struct Quadric {
    std::array<double, 10> terms{};

    static std::array<double, 10> products(double x, double y, double z, double w, double mixed)
    {
        return {x * x,         y * y,         z * z,         w * w,         mixed * x * y,
                mixed * x * z, mixed * x * w, mixed * y * z, mixed * y * w, mixed * z * w};
    }
    void add(const std::array<double, 10>& more)
    {
        for (size_t i = 0; i < terms.size(); ++i)
            terms[i] += more[i];
    }
    double at(Vec3 p) const
    {
        const auto factors = products(p.x, p.y, p.z, 1, 2);
        return std::inner_product(terms.begin(), terms.end(), factors.begin(), 0.0);
    }
};

bool has(const Triangle& triangle, uint32_t point)
{
    return triangle[0] == point || triangle[1] == point || triangle[2] == point;
}

class Simplifier {
public:
    Simplifier(Surface& surface, float tolerance)
        : m_surface(surface)
        , m_limit(double(tolerance) * tolerance)
        , m_quadrics(surface.points.size())
        , m_materials(surface.points.size())
    {
        for (size_t t = 0; t < surface.triangles.size(); ++t) {
            const Triangle& triangle = surface.triangles[t];
            const Vec3 n = normalized(surface.areaNormal(triangle));
            const auto plane
                = Quadric::products(n.x, n.y, n.z, -dot(n, surface.points[triangle[0]]), 1);
            for (const uint32_t point : triangle) {
                m_quadrics[point].add(plane);
                m_materials[point] |= 1u << uint32_t(surface.materials[t]);
            }
        }
    }

    // Moves points onto their cheapest neighbours, each point taking part at most once.
    void collapseEdges(double shareOfLimit)
    {
        const Fans fans(m_surface);
        std::vector<bool> used(m_surface.points.size());
        for (uint32_t point = 0; point < m_surface.points.size(); ++point) {
            if (used[point])
                continue;
            uint32_t target = point;
            double least = m_limit * shareOfLimit;
            for (const uint32_t t : fans.of(point)) {
                const Triangle& triangle = m_surface.triangles[t];
                const uint32_t next = triangle[triangle[0] == point   ? 1
                                               : triangle[1] == point ? 2
                                                                      : 0];
                if (used[next] || next == point || (m_materials[point] & ~m_materials[next]) != 0)
                    continue;
                const double cost = m_quadrics[point].at(m_surface.points[next]);
                if (cost < least && !folds(fans, point, next)) {
                    least = cost;
                    target = next;
                }
            }
            if (target == point)
                continue;
            for (const uint32_t t : fans.of(point))
                std::replace(m_surface.triangles[t].begin(), m_surface.triangles[t].end(), point,
                             target);
            m_quadrics[target].add(m_quadrics[point].terms);
            used[target] = true;
        }
        dropCollapsedTriangles();
    }

private:
    bool folds(const Fans& fans, uint32_t point, uint32_t target) const
    {
        const Fans::Range fan = fans.of(point);
        return std::any_of(fan.begin(), fan.end(), [&](uint32_t t) {
            Triangle triangle = m_surface.triangles[t];
            const Vec3 before = m_surface.areaNormal(triangle);
            if (has(triangle, target) || before == Vec3{})
                return false;
            std::replace(triangle.begin(), triangle.end(), point, target);
            const Vec3 after = m_surface.areaNormal(triangle);
            return dot(before, after) <= 0.7f * length(before) * length(after);
        });
    }

    void dropCollapsedTriangles()
    {
        size_t kept = 0;
        for (size_t t = 0; t < m_surface.triangles.size(); ++t) {
            const Triangle triangle = m_surface.triangles[t];
            if (triangle[0] == triangle[1] || triangle[1] == triangle[2]
                || triangle[2] == triangle[0])
                continue;
            m_surface.triangles[kept] = triangle;
            m_surface.materials[kept++] = m_surface.materials[t];
        }
        m_surface.triangles.resize(kept);
        m_surface.materials.resize(kept);
    }

    Surface& m_surface;
    double m_limit;
    std::vector<Quadric> m_quadrics;
    std::vector<uint32_t> m_materials; // A bit for each material that touches the point.
};

} // namespace

void simplify(Surface& surface, float tolerance)
{
    Simplifier simplifier(surface, tolerance);
    // Free merges first, so that the tolerance is spent where it has to be.
    for (const double share : {0.02, 0.05, 0.1, 0.3, 1.0, 1.0, 1.0, 1.0, 1.0})
        simplifier.collapseEdges(share);
}

Mesh shade(const Surface& surface)
{
    constexpr float creaseCosine = 0.85f;
    const Fans fans(surface);
    Mesh mesh{{}, surface.triangles};
    for (uint32_t point = 0; point < surface.points.size(); ++point) {
        const auto firstVertex = ptrdiff_t(mesh.vertices.size());
        for (const uint32_t t : fans.of(point)) {
            const Vec3 own = normalized(surface.areaNormal(surface.triangles[t]));
            Vec3 sum;
            for (const uint32_t other : fans.of(point)) {
                const Vec3 normal = surface.areaNormal(surface.triangles[other]);
                if (surface.materials[other] == surface.materials[t]
                    && dot(own, normal) >= creaseCosine * length(normal))
                    sum += normal;
            }
            const Vertex vertex{surface.points[point], normalized(sum), surface.materials[t]};
            const auto same = std::find_if(
                mesh.vertices.begin() + firstVertex, mesh.vertices.end(), [&](const Vertex& v) {
                    return v.normal == vertex.normal && v.material == vertex.material;
                });
            const auto index = uint32_t(same - mesh.vertices.begin());
            if (index == mesh.vertices.size())
                mesh.vertices.push_back(vertex);
            for (int corner = 0; corner < 3; ++corner)
                if (surface.triangles[t][corner] == point)
                    mesh.triangles[t][corner] = index;
        }
    }
    return mesh;
}

} // namespace tw
