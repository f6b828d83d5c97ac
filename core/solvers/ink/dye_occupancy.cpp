#include "core/solvers/ink/dye_occupancy.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/dye_occupancy.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void findDye(DyeOccupancy& occupancy, const State& state)
{
    parallelForRanges(occupancy.layout.size() / 8, 1024, [&](size_t first, size_t end) HWY_ATTR {
        const float *red = state.dye[0].data(), *green = state.dye[1].data(),
                    *blue = state.dye[2].data();
        uint8_t* own = occupancy.own.data();
        for (size_t block = first; block < end; ++block) {
            const auto has
                = [=](const float* dye) HWY_ATTR { return int(any(load(dye + 8 * block) > 0)); };
            own[block] = uint8_t(has(red) | (has(green) << 1) | (has(blue) << 2));
        }
    });
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(findDye);

void DyeOccupancy::mark(const Window& cells, Vec3 dye)
{
    const int channels = int(dye.x > 0) | (int(dye.y > 0) << 1) | (int(dye.z > 0) << 2);
    for (int y = cells.low.y; y < cells.high.y; ++y)
        for (int x = cells.low.x / 8 * 8; x < cells.high.x; x += 8)
            own[size_t(layout.index(x, y) / 8)] |= uint8_t(channels);
}

void DyeOccupancy::survey(const State& state)
{
    HWY_DYNAMIC_DISPATCH(findDye)(*this, state);
}

void DyeOccupancy::dilate()
{
    const size_t row = size_t(layout.stride.y) / 8, end = own.size() - row - 1;
    const uint8_t* from = own.data();
    uint8_t* to = about.data();
    for (size_t i = 0; i < end; ++i)
        to[i] = from[i] | from[i + 1] | from[i + row] | from[i + row + 1];
}

} // namespace tw::ink
#endif
