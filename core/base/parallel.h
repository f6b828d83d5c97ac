#pragma once

#include "core/base/function_ref.h"

#include <algorithm>
#include <functional>
#include <memory>

namespace tw {

/// Calls task(0) to task(count - 1), in any order and on any threads. What a task covers must
/// depend on the data alone, never on the number of threads, or results would differ by machine.
void parallelFor(int count, FunctionRef<void(int)> task);

/// The same for visit(first, end), over ranges of `each` items.
template <class Visit>
void parallelForRanges(size_t count, size_t each, Visit visit)
{
    if (count <= each)
        return visit(size_t(0), count);
    parallelFor(int((count + each - 1) / each), [&](int task) {
        visit(size_t(task) * each, std::min(count, size_t(task + 1) * each));
    });
}

/// Runs `work` with its parallel loops on this many threads; 0 means one for each core.
void runWithThreads(int threads, FunctionRef<void()> work);

/// For work made of many short parallel loops, such as a solver's step. Its threads stay from one
/// loop to the next, and take the same share of each. Loops within loops are serial.
void runWithCrew(FunctionRef<void()> work);

/// Threads for one caller, which change nothing for the rest of the process.
class Workers {
public:
    /// Calls job(0) to job(count - 1) on any threads, and returns when all have.
    using JobSystem = std::function<void(int count, FunctionRef<void(int)> job)>;

    /// At most this many, the caller's included; 0 means one for each core. With a job system, it
    /// starts no thread.
    explicit Workers(int threads, JobSystem jobs = {});
    ~Workers();
    /// Runs `work` on the calling thread, and its parallel loops on these. All of them round as
    /// IEEE 754 does by default, even if the caller flushes denormal numbers, as games often do.
    void run(FunctionRef<void()> work);

private:
    struct Arena;
    std::unique_ptr<Arena> m_arena;
};

/// The threads that a parallel loop started here would use.
int threadCount();

} // namespace tw
