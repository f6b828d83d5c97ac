#pragma once

#include <atomic>

namespace tw {

/// Lets another thread see how far the reading of a file has got, and stop it.
struct ReadWatch {
    struct Cancelled { };

    /// Takes a share from 0 to 1. Throws Cancelled.
    void report(double share)
    {
        done = share;
        if (isCancelled)
            throw Cancelled();
    }

    std::atomic<double> done = 0;
    std::atomic<bool> isCancelled = false;
};

} // namespace tw
