#include "core/surface/density_field.h"
#include <utility>

namespace tw {
namespace {

constexpr float mostNodes = 900000;
constexpr int longestTexture = 256; // Every OpenGL has 3D textures this long.
constexpr int waterBlurs = 2;

Int3 nodesFor(const GridBox& domain, bool forTexture)
{
    if (domain.isSlice()) {
        const int most = forTexture ? longestTexture : std::numeric_limits<int>::max();
        return {std::clamp(domain.cells.x, 2, most), std::clamp(domain.cells.y, 2, most), 2};
    }
    const float fineness = std::min(2.0f, std::cbrt(mostNodes / float(domain.cells.product())));
    Int3 nodes;
    for (int axis = 0; axis < 3; ++axis)
        nodes[axis] = std::clamp(int(float(domain.cells[axis]) * fineness), 2, longestTexture);
    return nodes;
}

} // namespace

bool DensityField::update(const Scenery& scenery, const GridBox& domain, const PointLayer& points)
{
    Hasher solids;
    solids.add(domain);
    for (const Prop& prop : scenery.props)
        if (prop.role == Role::Solid)
            solids.add(prop.region.digest());
    if (solids.value() == solidsDigest && points.revision == m_revision)
        return false;

    if (std::exchange(solidsDigest, solids.value()) != solids.value()) {
        bounds = domain.bounds();
        nodes = nodesFor(domain, m_forTexture);
        step = bounds.size() / nodes.toVec3();
        m_flat = domain.isSlice();
        placeSolids(scenery);
    }
    m_revision = points.revision;
    for (Field* field : {&density, &speed})
        field->assign(nodes.product(), 0);
    if (points)
        gather(points);
    return true;
}

DensityField::Corners DensityField::cornersAt(Vec3 point) const
{
    const Vec3 place = clamp((point - bounds.low) / step - Vec3::all(0.5f), {},
                             nodes.toVec3() - Vec3::all(1.001f));
    const Int3 low{int(place.x), int(place.y), int(place.z)};
    const Vec3 t = place - low.toVec3(), s = Vec3::all(1) - t;
    const int i = nodes.offsetOf(low), j = i + nodes.x, plane = nodes.x * nodes.y;
    const float a = s.y * s.z, b = t.y * s.z, c = s.y * t.z, d = t.y * t.z;
    return {{i, i + 1, j, j + 1, i + plane, i + plane + 1, j + plane, j + plane + 1},
            {s.x * a, t.x * a, s.x * b, t.x * b, s.x * c, t.x * c, s.x * d, t.x * d},
            low};
}

// Central differences at the nodes, interpolated, so that it has no jumps.
Vec3 DensityField::slopeAt(const Corners& corners) const
{
    Vec3 slope;
    for (int axis = 0; axis < 3; ++axis) {
        const int stride = nodes.offsetOf(Int3::unit(axis));
        const int back = corners.low[axis] > 0 ? stride : 0,
                  on = corners.low[axis] + 2 < nodes[axis] ? stride : 0;
        float sum = 0;
        for (size_t c = 0; c < 8; ++c) {
            const bool high = (c >> axis & 1) != 0;
            const int i = corners.index[c];
            sum += corners.weight[c]
                   * (density[i + (high ? on : stride)] - density[i - (high ? stride : back)]);
        }
        slope[axis] = sum / (2 * step[axis]);
    }
    return slope;
}

// A binomial filter that mirrors the field in the domain's sides.
void DensityField::blur(Field& field, int times)
{
    m_spare.resize(field.size());
    const int total = int(field.size());
    for (int pass = 0; pass < 3 * times; ++pass) {
        const int axis = pass % 3, stride = nodes.offsetOf(Int3::unit(axis)),
                  run = stride * nodes[axis];
        for (int first = 0; first < total; first += run) {
            const float* from = &field[first];
            float* to = &m_spare[first];
            for (int i = stride; i < run - stride; ++i)
                to[i] = 0.25f * (from[i - stride] + from[i + stride]) + 0.5f * from[i];
            for (int i = 0, last = run - stride; i < stride; ++i, ++last) {
                to[i] = 0.75f * from[i] + 0.25f * from[i + stride];
                to[last] = 0.75f * from[last] + 0.25f * from[last - stride];
            }
        }
        field.swap(m_spare);
    }
}

void DensityField::placeSolids(const Scenery& scenery)
{
    open.assign(nodes.product(), 1);
    allowed = open;
    const float reach = m_flat ? std::max(step.x, step.y) : largest(step);
    for (const Prop& prop : scenery.props) {
        if (prop.role != Role::Solid || !prop.mesh)
            continue;
        const Bounds area
            = prop.region.bounds().grown(m_flat ? bounds.size().z + 2 * reach : 2 * reach);
        const Shape& shape = prop.region.shape;
        const bool thin = shape.kind() != Shape::Kind::Field && shape.thickness() < 1.5f * reach;
        forEachIn(Int3::floorWithin((area.low - bounds.low) / step, {}, nodes),
                  Int3::floorWithin((area.high - bounds.low) / step + Vec3::all(1), {}, nodes),
                  [&](Int3 node) {
                      const int i = nodes.offsetOf(node);
                      Vec3 place = centre(node);
                      place.z = m_flat ? bounds.middle().z : place.z;
                      const float gap = prop.region.distance(place) / reach;
                      open[i] = std::min(open[i], saturate(0.4f + gap));
                      allowed[i] = std::min(allowed[i], thin ? smoothStep(0, 1.4f, gap) : 1);
                  });
    }
    blur(open, waterBlurs);
}

void DensityField::gather(const PointLayer& points)
{
    const float share = points.spacing * points.spacing
                        * (m_flat ? bounds.size().z : points.spacing) / (step.x * step.y * step.z);
    for (const PointLayer::Point& point : points.points) {
        const Corners corners = cornersAt(points.position(point));
        const float pace = length(points.velocity(point));
        for (size_t c = 0; c < 8; ++c) {
            density[corners.index[c]] += corners.weight[c];
            speed[corners.index[c]] += corners.weight[c] * pace;
        }
    }
    // A clump of particles must not swell into a blob that no stroke covers.
    for (size_t i = 0; i < density.size(); ++i) {
        const float kept = std::min(1.0f, (0.25f + open[i]) / (density[i] * share + 1e-6f));
        density[i] *= kept;
        speed[i] *= kept;
    }
    blur(density, waterBlurs);
    blur(speed, waterBlurs);
    // Against the space that there is, or the surface would dip toward every solid.
    for (size_t i = 0; i < density.size(); ++i) {
        speed[i] /= density[i] + 1e-6f;
        density[i] *= allowed[i] * share / std::max(open[i], 0.4f);
    }
}

} // namespace tw
