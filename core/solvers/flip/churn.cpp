#include "core/solvers/flip/churn.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/churn.cpp"
#include <hwy/foreach_target.h>

#include "core/base/float8-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

HWY_INLINE void addChurn(std::vector<Churn>& found, const Block& block, const Surf& surf)
{
    const MacGrid& grid = surf.grid;
    const int i = block.index;
    const Float8 wet = load(&grid.wetness[i]);
    const Mask8 atSurface = (wet > 0.15f) & (wet < 0.9f) & (load(&surf.cut.capacity[i]) > 0.3f);
    if (!any(atSurface))
        return;
    Float8 driest = wet, around = 0, closing = 0, straining = 0, pushed = 0, forced = 0;
    float outward[3][8];
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
        const int step = grid.layout.stride[axis];
        const auto beyond = [&](int face, int cell) HWY_ATTR {
            return select(load(&surf.cut.open[axis][face]) > 0.3f,
                          min(load(&grid.wetness[cell]), 1), wet);
        };
        const Float8 low = beyond(i, i - step), high = beyond(i + step, i + step);
        driest = min(driest, min(low, high));
        around = around + (low + high) * (1.0f / 6);
        store(outward[axis], low - high);

        const auto mean = [&](const FaceField& field) HWY_ATTR {
            return (load(&field[axis][i]) + load(&field[axis][i + step])) * 0.5f;
        };
        const Mask8 isKnown
            = min(load(&grid.weight[axis][i]), load(&grid.weight[axis][i + step])) > 0.7f;
        const Float8 meeting
            = keepIf(isKnown, load(&grid.before[axis][i]) - load(&grid.before[axis][i + step])),
            force = keepIf(isKnown, mean(grid.kick)),
            push = keepIf(isKnown, mean(grid.velocity) - mean(grid.before) - force);
        closing = closing + max(meeting, 0);
        straining = straining + abs(meeting);
        forced = forced + force * force;
        pushed = pushed + push * push;
    }
    // The speed that the pressure takes away over a cell, beyond what bears the water's weight.
    const Float8 weight = max(sqrt(forced) * (1 / surf.kick.dt), surf.inputs.gravity),
                 struck = sqrt(max(sqrt(pushed) * (1 / surf.kick.dt) - 1.6f * weight, 0)
                               * surf.cut.box.cell);
    // The thresholds are tuned so that a steep swell stays clean and a breaker does not.
    const auto beyondQuiet = [&](Float8 speed, float from) HWY_ATTR {
        const Float8 t = clamp(speed * (1 / surf.quiet) - from, 0, 1);
        return t * t * (3 - 2 * t);
    };
    float trappedAir[8], crest[8], impact[8], speed[8];
    store(trappedAir, beyondQuiet(closing, 0.25f));
    store(crest, beyondQuiet(straining, 0.3f) * clamp(8 * (wet - around) - 0.3f, 0, 1));
    store(impact, beyondQuiet(struck, 0.7f));
    store(speed, max(closing, struck));
    const Mask8 isChurned = load(trappedAir) + load(crest) + load(impact) > 0;
    for (unsigned lanes = bitsOf(atSurface & (driest < 0.45f) & isChurned); lanes != 0;
         lanes &= lanes - 1) {
        const int k = std::countr_zero(lanes);
        found.push_back({block.at + Int3{k, 0, 0}, trappedAir[k], crest[k], impact[k], speed[k],
                         normalized(Vec3{outward[0][k], outward[1][k], outward[2][k]})});
    }
}

} // namespace

std::vector<Churn> surveyChurn(std::span<const Block> blocks, const Surf& surf)
{
    std::vector<Churn> found;
    for (const Block& block : blocks)
        addChurn(found, block, surf);
    return found;
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(surveyChurn);

std::vector<Churn> findChurn(std::span<const Block> blocks, const Surf& surf)
{
    return HWY_DYNAMIC_DISPATCH(surveyChurn)(blocks, surf);
}

} // namespace tw::flip
#endif
