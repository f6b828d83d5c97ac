#include "core/base/platform.h"

#ifdef __EMSCRIPTEN__

uint64_t tw::usableMemory()
{
    return webPageMemory;
}

#else

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

namespace tw {

uint64_t usableMemory()
{
    static const uint64_t bytes = [] {
        uint64_t least = uint64_t(sysconf(_SC_PHYS_PAGES)) * uint64_t(sysconf(_SC_PAGESIZE));
        for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
            if (rlimit limit{}; getrlimit(resource, &limit) == 0)
                least = std::min<uint64_t>(least, limit.rlim_cur);
        for (const char* path :
             {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"})
            if (uint64_t limit = 0; std::ifstream(path) >> limit)
                least = std::min(least, limit);
        return least;
    }();
    return bytes;
}

uint64_t peakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return uint64_t(usage.ru_maxrss) * 1024;
}

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tw

#endif
