#include "core/geometry/deformation.h"

#include "core/base/hash.h"
#include "core/geometry/mesh_distance.h"

namespace tw {
namespace {

constexpr int marginCells = 3;
constexpr double mostNodes = 2e5; // Tuned: the field is made anew for every frame.

// The shares of b and c in the triangle's nearest point, by its Voronoi regions (Ericson 2005,
// section 5.1.5). All three vectors are from its corner a.
std::pair<float, float> nearestShares(Vec3 point, Vec3 b, Vec3 c)
{
    const float bb = dot(b, b), bc = dot(b, c), cc = dot(c, c), pb = dot(point, b),
                pc = dot(point, c);
    const float area = bb * cc - bc * bc, v = cc * pb - bc * pc, w = bb * pc - bc * pb;
    if (v > 0 && w > 0 && v + w < area)
        return {v / area, w / area};
    const auto along
        = [](float reach, float span) { return span > 0 ? saturate(reach / span) : 0; };
    if (w <= 0 && pb > 0 && pb < bb)
        return {pb / bb, 0};
    if (v <= 0 && pc > 0 && pc < cc)
        return {0, pc / cc};
    if (pb <= 0 && pc <= 0)
        return {0, 0};
    const float t = along(pc - pb + bb - bc, bb + cc - 2 * bc);
    return {1 - t, t};
}

// Each node takes the nearest point of the one before it, along each axis both ways (Danielsson
// 1980). `squares` are the squared distances, and `nearest` indexes `points`.
void spread(const DistanceField& grid, const std::vector<Vec3>& points, std::vector<float>& squares,
            std::vector<uint32_t>& nearest)
{
    for (int way = 0; way < 6; ++way) {
        const Int3 step = Int3::unit(way / 2), last = grid.nodes - Int3::all(1);
        const int offset = way % 2 == 0 ? -grid.nodes.offsetOf(step) : grid.nodes.offsetOf(step);
        forEachIn(step, grid.nodes, [&](Int3 counted) {
            const Int3 node = way % 2 == 0 ? counted : last - counted;
            const int i = grid.nodes.offsetOf(node);
            const uint32_t offered = nearest[i + offset];
            const Vec3 off = grid.position(node) - points[offered];
            if (dot(off, off) < squares[size_t(i)]) {
                squares[size_t(i)] = dot(off, off);
                nearest[size_t(i)] = offered;
            }
        });
    }
}

} // namespace

Deformation::Deformation(Surface surface, std::vector<Vec3> before, float cell, MeshFill fill)
    : m_surface(std::move(surface))
    , m_before(std::move(before))
    , m_fill(fill)
    , m_cell(cell)
{
    Hasher hasher;
    for (size_t i = 0; i < m_before.size(); ++i) {
        const Vec3 point = m_surface.points[i];
        m_bounds = m_bounds.joined(point);
        m_boundsBefore = m_boundsBefore.joined(m_before[i]);
        m_travel = std::max(m_travel, length(point - m_before[i]));
        hasher.add(point, m_before[i]);
    }
    const auto nodesAt = [&](float spacing) {
        const Vec3 nodes = m_bounds.size() / spacing + Vec3::all(2 * marginCells + 2);
        return double(nodes.x) * nodes.y * nodes.z;
    };
    while (nodesAt(m_cell) > mostNodes)
        m_cell *= 1.1f;
    m_bounds = m_bounds.grown(m_cell); // A sheet is given a thickness.
    m_boundsBefore = m_boundsBefore.grown(m_cell);
    m_digest = hasher.add(m_cell, fill, uint64_t(m_surface.triangles.size())).value();
}

void Deformation::makeFields() const
{
    // The nodes keep their places from frame to frame, so that what stands still does not tremble.
    DistanceField& field = m_fields.distance;
    field.cell = m_cell;
    for (int axis = 0; axis < 3; ++axis) {
        field.origin[axis]
            = (std::floor(m_bounds.low[axis] / m_cell) - marginCells + 0.63f) * m_cell;
        field.nodes[axis] = int(m_bounds.size()[axis] / m_cell) + 2 * marginCells;
    }
    // The nodes round each triangle find their nearest points exactly. The first stands for none.
    std::vector<Vec3> points{Vec3::all(1e18f)}, &moves = m_fields.displacements;
    std::vector<uint32_t>& nearest = m_fields.nearest;
    moves.resize(1);
    nearest.resize(field.nodes.product());
    field.values.assign(nearest.size(), 1e30f);
    const auto nodeAt = [&](Vec3 point, float more) {
        return Int3::floorWithin((point - field.origin) / m_cell + Vec3::all(more), {},
                                 field.nodes);
    };
    for (const Triangle& t : m_surface.triangles) {
        const Vec3 a = m_surface.points[t[0]], b = m_surface.points[t[1]] - a,
                   c = m_surface.points[t[2]] - a, normal = normalized(cross(b, c));
        const Bounds box = boundsOf(m_surface, t);
        forEachIn(nodeAt(box.low, -0.2f), nodeAt(box.high, 2.2f), [&](Int3 node) {
            const auto i = size_t(field.nodes.offsetOf(node));
            const Vec3 point = field.position(node) - a;
            if (const float height = dot(point, normal);
                height * height >= std::min(field.values[i], 4 * m_cell * m_cell))
                return;
            const auto [v, w] = nearestShares(point, b, c);
            const Vec3 foot = b * v + c * w, off = point - foot;
            if (dot(off, off) >= field.values[i])
                return;
            if (nearest[i] == 0) {
                nearest[i] = uint32_t(points.size());
                points.emplace_back();
                moves.emplace_back();
            }
            field.values[i] = dot(off, off);
            points[nearest[i]] = a + foot;
            const auto moved
                = [&](size_t corner) { return m_surface.points[t[corner]] - m_before[t[corner]]; };
            moves[nearest[i]] = moved(0) * (1 - v - w) + moved(1) * v + moved(2) * w;
        });
    }
    spread(field, points, field.values, nearest);
    for (float& value : field.values)
        value = std::sqrt(value);
    signDistances(field, m_fill, 1.5f * m_cell);
}

Vec3 Deformation::displacementAt(Vec3 point) const
{
    const DistanceField& field = fields().distance;
    const Int3 node = Int3::floorWithin((point - field.origin) / field.cell + Vec3::all(0.5f), {},
                                        field.nodes - Int3::all(1));
    return m_fields.displacements[m_fields.nearest[size_t(field.nodes.offsetOf(node))]];
}

} // namespace tw
