#include "core/base/floats.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tw {

void adviseOnPages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes,
                   [[maybe_unused]] Pages pages)
{
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t(2) << 20;
    if (std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes / hugePage * hugePage,
                pages == Pages::Huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#endif
}

} // namespace tw
