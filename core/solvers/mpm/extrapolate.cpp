#include "core/solvers/mpm/extrapolate.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/extrapolate.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr float unknown = 1e30f;

// The mean of a node's known neighbours, unless it is known itself.
template <class Read>
HWY_INLINE Float8 filledIn(const Read& read, int i, int pitch)
{
    const Float8 own = read(i);
    if (!any(own > unknown / 2))
        return own;
    Float8 sum = 0, count = 0;
    HWY_UNROLL(4)
    for (const int other : {i - 1, i + 1, i - pitch, i + pitch}) {
        const Float8 value = read(other);
        sum = sum + keepIf(value < unknown, value);
        count = count + keepIf(value < unknown, 1);
    }
    return select(own < unknown, own, select(count > 0, ratioOrZero(sum, count), unknown));
}

} // namespace

void spread(Grid& grid, const CutCells2D& walls, float clinging)
{
    const Int3 stride = grid.layout.stride;
    forBlocks(grid.active, [&, stride](const Block& block) {
        for (int axis = 0; axis < 2; ++axis) {
            const auto change = [&](int i) {
                return select(load(&grid.inverseTheta[axis][i]) > 0,
                              load(&grid.velocity[axis][i]) - load(&grid.elastic[axis][i]),
                              unknown);
            };
            store(&grid.spare[axis][block.index], filledIn(change, block.index, stride.y));
        }
    });
    forBlocks(grid.active, [&, stride](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 change
                = filledIn([&](int node) { return load(&grid.spare[axis][node]); }, i, stride.y);
            store(&grid.shift[axis][i],
                  select(change < unknown,
                         keepIf(load(&walls.open[axis][i]) > 0, load(&grid.elastic[axis][i]))
                             + change,
                         load(&grid.velocity[axis][i])));
        }
    });
    forBlocks(grid.active, [&, stride](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < 2; ++axis) {
            const int other = 1 - axis, along = stride[axis], across = stride[other];
            const Float8 own = load(&grid.shift[axis][i]);
            const Mask8 closed = load(&walls.open[axis][i]) < 1e-6f;
            if (!any(closed)) {
                store(&grid.velocity[axis][i], own);
                continue;
            }
            const auto distance = [&](int offset) { return load(&walls.wallDistance[i + offset]); };
            const Float8 normalOwn = ((distance(along) - distance(-along))
                                      + (distance(across + along) - distance(across - along)))
                                     * 0.25f;
            const Float8 normalOther = distance(across) - distance(0);
            Float8 sum = 0, total = 0;
            for (const int node : {i, i - along, i + across, i - along + across}) {
                sum = sum + load(&grid.shift[other][node]) * load(&grid.weight[other][node]);
                total = total + load(&grid.weight[other][node]);
            }
            const Float8 outward
                = (own - load(&walls.wallVelocity[axis][i])) * normalOwn
                  + (ratioOrZero(sum, total) - load(&walls.wallVelocity[other][i])) * normalOther;
            // A drop may leave a wall freely.
            const Mask8 stopped = closed & ((outward < 0) | (load(&grid.spare[axis][i]) < unknown));
            const Float8 sliding
                = own
                  - keepIf(stopped,
                           outward * normalOwn
                               / max(normalOwn * normalOwn + normalOther * normalOther, 0.25f));
            // Half a cell in, the mirror image of the flow makes it stop at the wall itself.
            const Float8 viscosity = load(&grid.viscosity[axis][i]);
            const Float8 grip
                = load(&walls.grips[i])
                  * ratioOrZero(viscosity, viscosity + load(&grid.faceMass[axis][i]) * clinging)
                  * (1 + clamp(0 - distance(0) - distance(across), 0, 1));
            store(&grid.velocity[axis][i],
                  mix(sliding, load(&walls.surfaceVelocity[axis][i]), keepIf(stopped, grip)));
        }
    });
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {

HWY_EXPORT(spread);

void extrapolate(Grid& grid, const CutCells2D& walls, float clinging)
{
    HWY_DYNAMIC_DISPATCH(spread)(grid, walls, clinging);
}

} // namespace tw::mpm
#endif
