// Loops over a BlockSet. Highway includes this file once for each instruction set.
#if defined(TW_BLOCKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_BLOCKS_INL_H
#undef TW_BLOCKS_INL_H
#else
#define TW_BLOCKS_INL_H
#endif

#include "core/base/float8-inl.h"
#include "core/base/parallel.h"
#include "core/numerics/layout.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

constexpr int blocksPerTask = 192; // Fewer would not repay handing them to a thread.
constexpr int mostTasks = 64;

/// Asks for what lies `pitch` floats on from some places. In a wide grid the next row is in another
/// page, where processors do not look ahead by themselves.
template <class... Pointers>
HWY_INLINE void fetchAhead(ptrdiff_t pitch, Pointers... places)
{
    (hwy::Prefetch(places + pitch), ...);
}

/// Folds what `kernel` returns for each block into lanes with `join`, from zero. Then calls
/// `finish` with each task's lanes, in an order that the set alone decides.
template <class Kernel, class Join, class Finish>
void foldBlocks(const BlockSet& set, const Kernel& kernel, const Join& join, const Finish& finish)
{
    const std::vector<Block>& blocks = set.list();
    const int tasks = std::clamp(int(blocks.size()) / blocksPerTask / 2 * 2, 1, mostTasks);
    float lanes[mostTasks][8];
    parallelFor(tasks, [&](int task) {
        const Kernel local = kernel; // Its captures can then stay in registers across stores.
        const Block* const end = blocks.data() + blocks.size() * size_t(task + 1) / size_t(tasks);
        Float8 folded = 0;
        for (const Block* b = blocks.data() + blocks.size() * size_t(task) / size_t(tasks); b < end;
             ++b) {
            if constexpr (std::is_void_v<decltype(local(*b))>)
                local(*b);
            else
                folded = join(folded, local(*b));
        }
        store(lanes[task], folded);
    });
    for (int task = 0; task < tasks; ++task)
        finish(load(lanes[task]));
}

template <class Kernel>
double sumOverBlocks(const BlockSet& set, const Kernel& kernel)
{
    double total = 0;
    foldBlocks(
        set, kernel, [](Float8 a, Float8 b) { return a + b; },
        [&](Float8 lanes) { total += sumOfLanes(lanes); });
    return total;
}

/// No less than zero.
template <class Kernel>
float largestOverBlocks(const BlockSet& set, const Kernel& kernel)
{
    float top = 0;
    foldBlocks(
        set, kernel, [](Float8 a, Float8 b) { return max(b, a); },
        [&](Float8 lanes) { top = std::max(top, largestLane(lanes)); });
    return top;
}

template <class Kernel>
void forBlocks(const BlockSet& set, const Kernel& kernel)
{
    sumOverBlocks(set, kernel);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
