#pragma once

#ifndef __EMSCRIPTEN__

#include "core/base/function_ref.h"

#include <atomic>
#include <cstdint>
#include <exception>
#include <oneapi/tbb/task_group.h>
#include <optional>
#include <vector>

namespace tw {

/// Threads of oneTBB's that stay for a run of short loops. Each takes the same part of every loop,
/// and so finds its data in its own cache, before it steals from the others. No loop waits for a
/// helper that has not come.
class Crew {
public:
    /// The caller counts as one.
    explicit Crew(int threads);
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// As parallelFor, from the thread that made it, and not from within a task.
    void run(int count, FunctionRef<void(int)> task);
    /// Whether this thread is in one of a crew's tasks.
    static bool isInTask();

private:
    static constexpr size_t cacheLines = 128; ///< Bytes. Processors fetch lines in pairs.

    struct alignas(cacheLines) Share {
        /// The first task that is left, and in the high half the end.
        std::atomic<uint64_t> range = 0;
        std::optional<FunctionRef<void(int)>> task; ///< To be read only after taking from `range`.
        std::atomic<bool> isManned = false;
    };

    void help(size_t own);
    int work(size_t own);
    bool isNeeded(size_t own) const;
    int drain(Share& share, bool fromBack);

    std::vector<Share> m_shares;
    tbb::task_group m_helpers;
    alignas(cacheLines) std::atomic<int> m_unfinished = 0;
    alignas(cacheLines) bool m_wasAlone = false; ///< No helper came to the last loop.
    alignas(cacheLines) std::atomic<bool> m_isOver = false;
    std::atomic<bool> m_hasFailed = false;
    std::exception_ptr m_failure;
};

} // namespace tw

#endif
