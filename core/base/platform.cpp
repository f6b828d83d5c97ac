#include "core/base/platform.h"

#include <stdexcept>
#include <string>

#if defined(__EMSCRIPTEN__) || defined(_WIN32)
void tw::adviseOnPages(void* /*start*/, std::size_t /*bytes*/, Pages /*pages*/) { }
#endif

#ifdef __EMSCRIPTEN__

uint64_t tw::usableMemory()
{
    return webPageMemory;
}

void* tw::openGlFunction(const char* name)
{
    throw std::runtime_error(std::string("WebGL has no ") + name);
}

#elif defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

uint64_t tw::usableMemory()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

// The library exports OpenGL 1.1, and the driver has the rest.
void* tw::openGlFunction(const char* name)
{
    static const HMODULE library
        = LoadLibraryExA("opengl32.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    const auto exported = [](const char* symbol) {
        return library ? reinterpret_cast<void*>(GetProcAddress(library, symbol)) : nullptr;
    };
    static const auto ofDriver
        = reinterpret_cast<void*(WINAPI*)(const char*)>(exported("wglGetProcAddress"));
    void* function = exported(name);
    if (!function && ofDriver)
        function = ofDriver(name);
    if (!function)
        throw std::runtime_error(std::string("drawing needs OpenGL 3.3, and there is no ") + name);
    return function;
}

#else

#include <algorithm>
#include <csignal>
#include <dlfcn.h>
#include <fstream>
#include <memory>
#include <sys/mman.h>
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

void* openGlFunction(const char* name)
{
    static void* const library = dlopen("libOpenGL.so.0", RTLD_NOW);
    void* function = library ? dlsym(library, name) : nullptr;
    if (!function)
        throw std::runtime_error(std::string("drawing needs libOpenGL.so.0, with ") + name);
    return function;
}

void adviseOnPages(void* start, std::size_t bytes, Pages pages)
{
    constexpr std::size_t hugePage = std::size_t(2) << 20;
    if (std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes / hugePage * hugePage,
                pages == Pages::Huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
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
