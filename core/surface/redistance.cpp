#include "core/surface/redistance.h"

#include "core/base/parallel.h"
#include "core/surface/distance_volume.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/redistance.cpp"
#include <hwy/foreach_target.h>

#include "core/base/float8-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

constexpr float bandEdge = DistanceVolume::halfWidth;
constexpr int jacobiPasses = 4; // With the seeds, that reaches the band's edge along a diagonal.

// Nodes beside the surface get their distance from the plane through its crossings, negated, which
// tells the passes to leave them.
HWY_INLINE Float8 seedAt(const float* values, int row, int plane)
{
    const Float8 opposite = 0 - load(values);
    const auto nearness = [&](int step) HWY_ATTR { // 1 over the share of the edge to the crossing.
        const Float8 fall = max(load(values - step) / opposite, load(values + step) / opposite);
        return keepIf(fall > 0, 1 + fall);
    };
    const Float8 x = nearness(1), y = nearness(row), z = nearness(plane),
                 sum = x * x + y * y + z * z;
    return select(sum > 0, 0 - max(1 / sqrt(sum), 1e-4f), bandEdge);
}

// Godunov's upwind solution of the eikonal equation.
HWY_INLINE Float8 relaxedAt(const float* now, int row, int plane)
{
    const auto upwind
        = [&](int step) HWY_ATTR { return min(abs(load(now - step)), abs(load(now + step))); };
    const Float8 x = upwind(1), y = upwind(row), z = upwind(plane), sum = x + y + z;
    const Float8 a = min(min(x, y), z), c = max(max(x, y), z), b = sum - a - c;
    const Float8 byOne = a + 1, byTwo = (a + b + sqrt(abs(2 - (a - b) * (a - b)))) * 0.5f,
                 byThree
                 = (sum + sqrt(abs(sum * sum - 3 * (x * x + y * y + z * z - 1)))) * (1.0f / 3);
    return min(load(now), select(byOne > b, select(byTwo > c, byThree, byTwo), byOne));
}

} // namespace

void relax(std::vector<float>& values, Int3 nodes)
{
    std::vector<float> now(values.size(), bandEdge), next = now;
    const int row = nodes.x, plane = nodes.x * nodes.y;
    const auto pass = [&](const float* from, float* to, auto kernel) {
        parallelFor(nodes.z - 2, [&](int z) HWY_ATTR {
            for (int y = 1; y + 1 < nodes.y; ++y)
                for (int x = 1; x < row - 1; x += 8) {
                    const ptrdiff_t i
                        = ptrdiff_t(z + 1) * plane + ptrdiff_t(y) * row + std::min(x, row - 9);
                    store(to + i, kernel(from + i));
                }
        });
    };
    pass(values.data(), now.data(),
         [=](const float* at) HWY_ATTR { return seedAt(at, row, plane); });
    for (int k = 0; k < jacobiPasses; ++k) {
        pass(now.data(), next.data(),
             [=](const float* at) HWY_ATTR { return relaxedAt(at, row, plane); });
        now.swap(next);
    }
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = std::copysign(now[i], values[i]);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(relax);

void redistance(std::vector<float>& values, Int3 nodes)
{
    HWY_DYNAMIC_DISPATCH(relax)(values, nodes);
}

} // namespace tw
#endif
