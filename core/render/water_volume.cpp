#include "core/render/water_volume.h"

#include <utility>

namespace tw::render {

namespace {

// As `toByte`, in a form that compilers vectorise.
uint32_t byteOf(float share)
{
    return uint32_t(std::min(std::max(int(share * 255 + 0.5f), 0), 255));
}

} // namespace

bool WaterVolume::update(const FrameView& shown, size_t domain)
{
    const std::vector<Obstacle>& obstacles = shown.scenery.obstacles;
    const bool isPainted = shown.scenery.look.style == Look::Style::Painted,
               isNew = grid().box != shown.scenery.domains[domain];
    const bool changed = DensityField::update(shown.scenery, shown.frame, domain);
    if (std::none_of(obstacles.begin(), obstacles.end(),
                     [](const Obstacle& each) { return each.isHidden; }))
        m_visible.reset();
    else
        (m_visible ? *m_visible : m_visible.emplace())
            .update(shown.scenery, domain, {0, 1, 0}, SolidField::Solids::Visible);

    const CellBox all{{}, grid().layout.cells};
    const SolidField& seen = m_visible ? *m_visible : solids;
    const uint64_t light = Hasher().add(seen.digest, shown.sun, shown.size, isPainted).value();
    const bool lightChanged = std::exchange(m_lightDigest, light) != light;
    if (lightChanged) {
        m_enclosed = seen.solid;
        grid().blur(m_enclosed, all, m_spare, 0.25f);
        sunlight.assign(seen.solid.size(), 0);
        for (size_t i = 0; i < sunlight.size(); ++i) {
            m_enclosed[i] = 0.4f * seen.solid[i] + 0.6f * m_enclosed[i];
            m_spare[i] = std::max(seen.solid[i] - 0.2f, 0.0f);
        }
        if (isPainted)
            sumToward(shown.sun, all, m_spare, sunlight);
        for (float& value : sunlight)
            value = 1 / (1 + 70 / shown.size * value);
    }
    if (!changed && !lightChanged)
        return false;

    for (Floats* field : {&fill, &depth}) {
        if (isNew)
            *field = untouchedZeros(density.size());
        else
            grid().forRows(m_filled, [&](Int3, int first, int count) {
                std::fill_n(&(*field)[first], count, 0.0f);
            });
    }
    m_filled = wetNodes;
    // Against the space that there is, or the surface would dip toward every solid.
    grid().forRows(wetNodes, [to = fill.data(), from = density.data(),
                              open = solids.open.data()](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i)
            to[i] = std::min(from[i] / std::max(open[i], 0.125f), 1.25f);
    });
    sumToward(shown.up, wetNodes, fill, depth);
    if (isPainted) {
        resizeField(driest, fill.size());
        grid().forRows(wetNodes, [to = driest.data(), from = fill.data(),
                                  open = solids.open.data()](Int3, int first, int count) {
            for (int i = first; i < first + count; ++i)
                to[i] = from[i] + (open[i] < 0.3f ? 1.0f : 0.0f);
        });
        grid().filter(driest, wetNodes, m_spare, [](float before, float own, float after) {
            return std::min(own, std::min(before, after));
        });
    }
    return true;
}

// The integral of `amount` from each node out along `direction`, in one sweep from that corner.
void WaterVolume::sumToward(Vec3 direction, const CellBox& nodes, const Floats& amount,
                            Floats& sum) const
{
    const Layout& layout = grid().layout;
    const Vec3 lean = abs(direction), share = lean / (lean.x + lean.y + lean.z);
    const float stride = grid().box.cell / (lean.x + lean.y + lean.z);
    Int3 start, ahead;
    for (int axis = 0; axis < 3; ++axis) {
        start[axis] = direction[axis] > 0 ? nodes.high[axis] - 1 : nodes.low[axis];
        ahead[axis] = layout.stride[axis] * (direction[axis] > 0 ? 1 : -1);
    }
    const Int3 size = nodes.high - nodes.low;
    forEachIn({}, {1, size.y, size.z}, [&](Int3 row) {
        const int first = layout.index(start) - row.y * ahead.y - row.z * ahead.z,
                  lowest = std::min(first, first - (size.x - 1) * ahead.x);
        const float fromY = row.y > 0 ? share.y : 0, fromZ = row.z > 0 ? share.z : 0;
        for (int i = lowest; i < lowest + size.x; ++i) {
            const float value = std::min(amount[i], 1.0f) * stride + fromY * sum[i + ahead.y]
                                + fromZ * sum[i + ahead.z];
            sum[i] = value > 1e-9f ? value : 0; // Denormal numbers are slow.
        }
        for (int x = 1, i = first - ahead.x; x < size.x && share.x > 0; ++x, i -= ahead.x)
            sum[i] += share.x * sum[i + ahead.x];
    });
}

Int3 WaterVolume::sizeFor(int stride) const
{
    const Int3 count = grid().box.cells;
    return {(count.x - 1) / stride + 1, (count.y - 1) / stride + 1, (count.z - 1) / stride + 1};
}

template <class Write>
std::vector<Rgba> WaterVolume::texels(int stride, Write write) const
{
    const Int3 size = sizeFor(stride);
    std::vector<Rgba> all(size.product());
    std::vector<uint32_t> whole(size_t(grid().box.cells.x));
    forEachIn({}, {1, size.y, size.z}, [&](Int3 row) {
        const Int3 cell{0, row.y * stride, row.z * stride};
        write(cell, grid().indexOfCell(cell), std::span<uint32_t>(whole.data(), whole.size()));
        Rgba* to = &all[size_t(size.offsetOf(row))];
        for (size_t x = 0; x < size_t(size.x); ++x)
            std::memcpy(&to[x], &whole[x * size_t(stride)], sizeof(Rgba));
    });
    return all;
}

std::vector<Rgba> WaterVolume::lighting(const CellLayer& cells, int stride, float sceneSize) const
{
    const std::vector<uint8_t> dry(size_t(grid().box.cells.x));
    const bool hasDamp = !cells.damp.empty() && cells.box == grid().box;
    return texels(stride, [&, perDepth = 4 / sceneSize](Int3 cell, int first,
                                                        std::span<uint32_t> row) {
        const float *enclosed = &m_enclosed[first], *wet = &fill[first], *lit = &sunlight[first],
                    *deep = &depth[first];
        const uint8_t* damp
            = hasDamp ? &cells.damp[size_t(cells.box.cells.offsetOf(cell))] : dry.data();
        for (size_t x = 0; x < row.size(); ++x)
            row[x] = byteOf(enclosed[x]) | std::max<uint32_t>(byteOf(1.6f * wet[x]), damp[x]) << 8
                     | byteOf(lit[x]) << 16 | byteOf(deep[x] * perDepth) << 24;
    });
}

std::vector<Rgba> WaterVolume::churning(int stride) const
{
    return texels(stride, [&](Int3, int first, std::span<uint32_t> row) {
        for (size_t x = 0; x < row.size() && !foam.empty(); ++x)
            row[x] = byteOf(foam[size_t(first) + x] / (foam[size_t(first) + x] + 1.2f));
    });
}

std::vector<Rgba> WaterVolume::shape(int stride) const
{
    return texels(stride,
                  [&, steps = grid().layout.stride](Int3, int first, std::span<uint32_t> row) {
                      for (size_t x = 0; x < row.size(); ++x) {
                          const float* own = &fill[size_t(first) + x];
                          const auto slope = [own](int step) {
                              return byteOf(128.0f / 255 + 0.4f * (own[step] - own[-step]));
                          };
                          row[x] = slope(1) | slope(steps.y) << 8 | slope(steps.z) << 16
                                   | byteOf(0.8f * *own) << 24;
                      }
                  });
}

} // namespace tw::render
