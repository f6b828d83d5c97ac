#include "app/interruptible.h"

#include "app/progress_bar.h"
#include "core/base/parallel.h"

#include <atomic>
#include <csignal>

namespace tw {

void runInterruptibly(int threads, const std::function<void(const Progress&)>& work)
{
    static std::atomic<int> interruption = 0;
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int caught) {
            interruption = caught;
            std::signal(caught, SIG_DFL);
        });
    runWithThreads(threads, [&] {
        ProgressBar bar;
        work([&](double share) { return bar(share) && interruption == 0; });
    });
    if (interruption != 0)
        std::raise(interruption);
}

} // namespace tw
