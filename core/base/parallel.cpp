#include "core/base/parallel.h"

#ifndef __EMSCRIPTEN__
#include <cfenv>
#include <future>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

namespace tw {

#ifdef __EMSCRIPTEN__

// A page opened from a file has no threads.
void parallelFor(int count, FunctionRef<void(int)> task)
{
    for (int i = 0; i < count; ++i)
        task(i);
}

void runWithThreads(int /*threads*/, FunctionRef<void()> work)
{
    work();
}

int threadCount()
{
    return 1;
}

#else

void parallelFor(int count, FunctionRef<void(int)> task)
{
    if (count == 1)
        return task(0);
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how oneTBB waits. This way any two neighbouring tasks that share
    // memory are a race, whatever the timing.
    const auto everyOther = [&](int first) {
        for (int i = first; i < count; i += 2)
            task(i);
    };
    std::future<void> odd = std::async(std::launch::async, everyOther, 1);
    everyOther(0);
    odd.get();
#else
    tbb::parallel_for(0, count, task);
#endif
}

void runWithThreads(int threads, FunctionRef<void()> work)
{
    if (threads == 0) {
        work();
        return;
    }
    // The arena sets the number; the control lets it exceed the number of cores.
    const tbb::global_control control(tbb::global_control::max_allowed_parallelism,
                                      size_t(threads));
    tbb::task_arena(threads).execute(work);
}

struct Workers::Arena : tbb::task_arena {
    using task_arena::task_arena;
};

Workers::Workers(int threads)
{
    const int cores = tbb::info::default_concurrency();
    m_arena = std::make_unique<Arena>(threads > 0 ? std::min(threads, cores) : cores);
}

Workers::~Workers() = default;

// The arena hands the floating-point settings of its first use on to its threads.
void Workers::run(FunctionRef<void()> work)
{
    std::fenv_t callers;
    std::fegetenv(&callers);
    const std::unique_ptr<std::fenv_t, int (*)(const std::fenv_t*)> restorer(&callers,
                                                                             std::fesetenv);
    std::fesetenv(FE_DFL_ENV);
    m_arena->execute(work);
}

int threadCount()
{
    return tbb::this_task_arena::max_concurrency();
}

#endif

} // namespace tw
