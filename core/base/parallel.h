#pragma once

#include "core/base/function_ref.h"

#include <memory>

namespace tw {

/// Calls task(0) to task(count - 1), in any order and on any threads. What a task covers must
/// depend on the data alone, never on the number of threads, or results would differ by machine.
void parallelFor(int count, FunctionRef<void(int)> task);

/// Runs `work` with its parallel loops on this many threads; 0 means one for each core.
void runWithThreads(int threads, FunctionRef<void()> work);

/// Threads for one caller, which change nothing for the rest of the process.
class Workers {
public:
    /// At most this many, the caller's included; 0 means one for each core.
    explicit Workers(int threads);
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
