// Loops over a BlockSet. Highway includes this file once for each instruction set.
#if defined(TW_FLIP_BLOCKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_FLIP_BLOCKS_INL_H
#undef TW_FLIP_BLOCKS_INL_H
#else
#define TW_FLIP_BLOCKS_INL_H
#endif

#include "core/base/float8-inl.h"
#include "core/base/parallel.h"
#include "core/solvers/flip/layout.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {

using namespace tw::HWY_NAMESPACE;

constexpr int blocksPerTask = 512; // Fewer would not repay waking a thread.
constexpr int mostTasks = 64;

/// The sum of what `kernel` returns for each block, in an order that the set alone decides.
template <class Kernel>
double sumOverBlocks(const BlockSet& set, const Kernel& kernel)
{
    const std::vector<Block>& blocks = set.list();
    const int tasks = std::clamp(int(blocks.size()) / blocksPerTask / 2 * 2, 1, mostTasks);
    double sums[mostTasks];
    parallelFor(tasks, [&](int task) {
        const Kernel local = kernel; // Its captures can then stay in registers across stores.
        const Block* const end = blocks.data() + blocks.size() * size_t(task + 1) / size_t(tasks);
        Float8 sum = 0;
        for (const Block* b = blocks.data() + blocks.size() * size_t(task) / size_t(tasks); b < end;
             ++b) {
            if constexpr (std::is_void_v<decltype(local(*b))>)
                local(*b);
            else
                sum = sum + local(*b);
        }
        sums[task] = sumOfLanes(sum);
    });
    double total = 0;
    for (int task = 0; task < tasks; ++task)
        total += sums[task];
    return total;
}

template <class Kernel>
void forBlocks(const BlockSet& set, const Kernel& kernel)
{
    sumOverBlocks(set, kernel);
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
