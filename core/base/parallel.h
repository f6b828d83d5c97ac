#pragma once

#include "core/base/function_ref.h"

namespace tw {

/// Calls task(0) to task(count - 1), in any order and on any threads. What a task covers must
/// depend on the data alone, never on the number of threads, or results would differ by machine.
void parallelFor(int count, FunctionRef<void(int)> task);

/// Runs `work` with its parallel loops on this many threads; 0 means one for each core.
void runWithThreads(int threads, FunctionRef<void()> work);

/// The threads that a parallel loop started here would use.
int threadCount();

} // namespace tw
