#include "core/render/water_volume.h"
#include <utility>

namespace tw::render {

bool WaterVolume::update(const FrameView& shown, const GridBox& domain, const PointLayer& points)
{
    const uint64_t solidsBefore = solidsDigest;
    const bool changed = DensityField::update(shown.scenery, domain, points);
    if (solidsDigest != solidsBefore) {
        m_enclosed = open;
        blur(m_enclosed, 4);
        for (size_t i = 0; i < open.size(); ++i)
            m_enclosed[i] = 1 - 0.4f * open[i] - 0.6f * m_enclosed[i];
    }
    const uint64_t light = Hasher().add(solidsDigest, shown.sun, shown.size).value();
    if (!changed && light == m_lightDigest && shown.up == m_up)
        return false;

    if (std::exchange(m_lightDigest, light) != light)
        shine(shown);
    m_up = shown.up;
    depth.assign(nodes.product(), 0);
    if (points)
        sumToward(m_up, density, depth);
    return true;
}

void WaterVolume::shine(const FrameView& shown)
{
    Field solid(open.size());
    for (size_t i = 0; i < solid.size(); ++i)
        solid[i] = std::max(0.8f - open[i], 0.0f);
    sunlight.assign(solid.size(), 0);
    sumToward(shown.sun, solid, sunlight);
    for (float& value : sunlight)
        value = 1 / (1 + 70 * value / shown.size);
}

// The integral of `amount` from each node out along `direction`, in one sweep from that corner.
void WaterVolume::sumToward(Vec3 direction, const Field& amount, Field& sum) const
{
    const Vec3 lean = abs(direction) / step;
    const float stride = 1 / (lean.x + lean.y + lean.z);
    const Vec3 share = lean * stride;
    Int3 start, ahead;
    for (int axis = 0; axis < 3; ++axis) {
        start[axis] = direction[axis] > 0 ? nodes[axis] - 1 : 0;
        ahead[axis] = nodes.offsetOf(Int3::unit(axis)) * (direction[axis] > 0 ? 1 : -1);
    }
    forEachIn({}, {1, nodes.y, nodes.z}, [&](Int3 row) {
        int i = nodes.offsetOf(start) - row.y * ahead.y - row.z * ahead.z;
        float last = 0;
        for (int x = 0; x < nodes.x; ++x, i -= ahead.x) {
            last = std::min(amount[i], 1.0f) * stride + share.x * last
                   + (row.y > 0 ? share.y * sum[i + ahead.y] : 0)
                   + (row.z > 0 ? share.z * sum[i + ahead.z] : 0);
            sum[i] = last = last > 1e-9f ? last : 0; // Denormal numbers are slow.
        }
    });
}

std::vector<Rgba> WaterVolume::texels(const CellLayer& cells, float sceneSize) const
{
    Field damp(density.size());
    if (!cells.damp.empty()) {
        const Int3 count = cells.box.cells;
        std::vector<int> column(size_t(nodes.x));
        for (int x = 0; x < nodes.x; ++x)
            column[x] = x * count.x / nodes.x;
        forEachIn({}, {1, nodes.y, nodes.z}, [&](Int3 row) {
            const uint8_t* from = &cells.damp[count.offsetOf(
                {0, row.y * count.y / nodes.y, row.z * count.z / nodes.z})];
            float* to = &damp[nodes.offsetOf(row)];
            for (int x = 0; x < nodes.x; ++x)
                to[x] = float(from[column[x]]) * (1.0f / 255);
        });
    }
    std::vector<Rgba> all(density.size());
    for (size_t i = 0; i < all.size(); ++i)
        all[i] = toRgba({m_enclosed[i], std::max(damp[i], 1.6f * density[i]), density[i]},
                        4 * depth[i] / sceneSize);
    return all;
}

} // namespace tw::render
