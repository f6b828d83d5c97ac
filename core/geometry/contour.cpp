#include "core/geometry/contour.h"

#include "core/base/eigen.h"
#include "core/base/parallel.h"
#include "core/geometry/distances.h"

namespace tw {
namespace {

// Where the surface crosses the edge from `node` along `axis`.
struct Crossing {
    Int3 node;
    int axis;
    Vec3 point{}, normal{};
    Material material{};
};

void refine(Crossing& crossing, const DistanceField& field, const ShapeFunction& shape)
{
    const auto pointAt = [&](float t) {
        return field.position(crossing.node) + Vec3::unit(crossing.axis) * (t * field.cell);
    };
    float low = 0, high = 1;
    float atLow = field.at(crossing.node),
          atHigh = field.at(crossing.node + Int3::unit(crossing.axis));
    for (int step = 0; step < 4; ++step) {
        const float t = mix(low, high, atLow / (atLow - atHigh));
        const ShapeSample sample = shape(crossing.point = pointAt(t));
        crossing.material = sample.material;
        if (std::abs(sample.distance) < 0.004f * field.cell)
            break;
        const bool replacesLow = (sample.distance < 0) == (atLow < 0);
        (replacesLow ? low : high) = t;
        (replacesLow ? atLow : atHigh) = sample.distance;
    }
    crossing.normal = gradientDirection([&](Vec3 p) { return shape(p).distance; }, crossing.point,
                                        0.02f * field.cell);
}

// The tangent planes at a cell's crossings, relative to the cell's low corner.
struct Planes {
    Int3 cell;
    Eigen::Matrix3f normalSquares = Eigen::Matrix3f::Zero();
    Vec3 offsets{}, pointSum{};
    float count = 0;

    void add(Vec3 point, Vec3 n)
    {
        normalSquares += toEigen(n) * toEigen(n).transpose();
        offsets += n * dot(n, point);
        pointSum += point;
        ++count;
    }
};

// The point nearest all the planes. A weak pull to the crossings' mean settles it on flat ground.
Vec3 placeVertex(const Planes& planes, const DistanceField& field)
{
    constexpr float pull = 0.01f;
    const Vec3 mean = planes.pointSum / planes.count, corner = field.position(planes.cell);
    const Eigen::Matrix3f squares = planes.normalSquares + pull * Eigen::Matrix3f::Identity();
    const Vec3 best = fromEigen(squares.inverse() * toEigen(planes.offsets + mean * pull));
    const float reach = length(best - mean);
    Vec3 vertex = reach > field.cell ? mix(mean, best, field.cell / reach) : best;
    // The field rounds off a spike, so the mesh must too.
    for (int step = 0; step < 8 && std::abs(field.distance(corner + vertex)) > 0.4f * field.cell;
         ++step)
        vertex = mix(vertex, mean, 0.3f);
    return corner + vertex;
}

std::vector<Crossing> findCrossings(const DistanceField& field)
{
    std::vector<Crossing> crossings;
    forEachIn(Int3::all(1), field.nodes - Int3::all(1), [&](Int3 node) {
        const float value = field.at(node);
        for (int axis = 0; axis < 3 && std::abs(value) < 4 * field.cell; ++axis)
            if ((value < 0) != (field.at(node + Int3::unit(axis)) < 0))
                crossings.push_back({node, axis});
    });
    return crossings;
}

} // namespace

Surface contour(const DistanceField& field, const ShapeFunction& shape)
{
    constexpr size_t chunk = 512;
    std::vector<Crossing> crossings = findCrossings(field);
    parallelFor(int((crossings.size() + chunk - 1) / chunk), [&](int task) {
        for (size_t i = task * chunk; i < std::min(crossings.size(), (task + 1) * chunk); ++i)
            refine(crossings[i], field, shape);
    });

    // Each crossing joins the vertices of the four cells about its edge.
    std::vector<int32_t> vertexOfCell(field.nodes.product(), -1);
    std::vector<Planes> cells;
    std::vector<std::array<uint32_t, 4>> quads;
    for (const Crossing& crossing : crossings) {
        const Int3 s = Int3::unit((crossing.axis + 1) % 3), t = Int3::unit((crossing.axis + 2) % 3);
        const Int3 around[]
            = {crossing.node - s - t, crossing.node - t, crossing.node, crossing.node - s};
        std::array<uint32_t, 4>& quad = quads.emplace_back();
        for (int i = 0; i < 4; ++i) {
            int32_t& vertex = vertexOfCell[field.nodes.offsetOf(around[i])];
            if (vertex < 0) {
                vertex = int32_t(cells.size());
                cells.push_back({around[i]});
            }
            cells[vertex].add(crossing.point - field.position(around[i]), crossing.normal);
            quad[field.at(crossing.node) < 0 ? i : 3 - i] = uint32_t(vertex);
        }
    }

    Surface surface;
    for (const Planes& planes : cells)
        surface.points.push_back(placeVertex(planes, field));
    for (size_t i = 0; i < quads.size(); ++i) {
        const auto& q = quads[i];
        // Cut along the diagonal that leaves both halves facing the way the surface does.
        const auto facing = [&](int first) {
            const auto half = [&](int from) {
                const Triangle triangle{q[from], q[(from + 1) % 4], q[(from + 2) % 4]};
                return dot(normalized(surface.areaNormal(triangle)), crossings[i].normal);
            };
            return std::min(half(first), half(first + 2));
        };
        const int first = facing(0) >= facing(1) ? 0 : 1;
        surface.triangles.push_back({q[first], q[first + 1], q[first + 2]});
        surface.triangles.push_back({q[first + 2], q[(first + 3) % 4], q[first]});
        surface.materials.insert(surface.materials.end(), 2, crossings[i].material);
    }
    return surface;
}

} // namespace tw
