// Picks out the few particles that need slow work. Highway includes this file once for each
// instruction set.
#if defined(TW_SCREEN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_SCREEN_INL_H
#undef TW_SCREEN_INL_H
#else
#define TW_SCREEN_INL_H
#endif

#include "core/base/float8-inl.h"
#include "core/base/parallel.h"
#include "core/numerics/layout.h"
#include "core/particles/particle_set.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

/// Calls test(first) for each eight of `count` particles, and then visit(particles) for lists of
/// those that passed, on any threads. The last test may have lanes to spare.
template <class Test>
void forScreened(int count, const Test& test, VisitParticles visit)
{
    constexpr int each = 1024;
    parallelFor((count + each - 1) / each, [&](int task) {
        const Test local = test; // Its captures can then stay in registers across stores.
        int32_t chosen[each];
        size_t found = 0;
        for (int i = task * each, end = std::min(count, i + each); i < end; i += 8) {
            const Mask8 passed = local(i) & (laneNumbers() < float(end - i));
            if (!any(passed))
                continue;
            int32_t flags[8];
            store(flags, truncate(keepIf(passed, 1)));
            HWY_UNROLL(8)
            for (int lane = 0; lane < 8; ++lane) {
                chosen[found] = i + lane;
                found += size_t(flags[lane]);
            }
        }
        if (found > 0)
            visit({chosen, found});
    });
}

/// The indices of the cells of eight places. Any that lie outside get the nearest.
HWY_INLINE Int8 nodesOf(const Layout& layout, Float8 x, Float8 y, Float8 z)
{
    const auto cell = [](Float8 place, int cells)
                          HWY_ATTR { return truncate(clamp(place, 0, float(cells - 1))); };
    return cell(x, layout.cells.x) + cell(y, layout.cells.y) * layout.stride.y
           + cell(z, layout.cells.z) * layout.stride.z + layout.index({});
}

/// A field in those cells.
HWY_INLINE Float8 inCellsOf(const Floats& field, const Layout& layout, Float8 x, Float8 y, Float8 z)
{
    int32_t offsets[8];
    store(offsets, nodesOf(layout, x, y, z));
    return gather(field.data(), offsets);
}

/// The cells to any solid that the `clearance` of those cells' centres proves.
HWY_INLINE Float8 gapsAt(const Floats& clearance, const Layout& layout, Float8 x, Float8 y,
                         Float8 z)
{
    const Float8 atCentre = inCellsOf(clearance, layout, x, y, z);
    if (!any(atCentre < 2))
        return atCentre - 0.9f;
    const Float8 dx = x - floor(x) - 0.5f, dy = y - floor(y) - 0.5f, dz = z - floor(z) - 0.5f;
    return max(atCentre - select(atCentre < 2, sqrt(dx * dx + dy * dy + dz * dz) * 1.05f, 0.9f), 0);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
