#pragma once

#include "core/base/hash.h"

#include <cstddef>
#include <new>
#include <vector>

namespace tw {

/// Starts arrays on a cache line, so that no block of eight floats straddles two, and at varied
/// places in their pages. Large allocations otherwise all start alike, and a kernel that walks a
/// dozen of them in step would fight over a single cache set.
template <class T>
struct StaggeredAllocator {
    using value_type = T;
    static constexpr std::size_t line = 64, page = 4096;

    StaggeredAllocator() = default;
    template <class Other>
    StaggeredAllocator(const StaggeredAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count)
    {
        void* block = ::operator new(count * sizeof(T) + page, std::align_val_t(line));
        const auto lines
            = std::size_t(1 + scramble(reinterpret_cast<uintptr_t>(block)) % (page / line));
        void** start = static_cast<void**>(block) + lines * line / sizeof(void*);
        start[-1] = block;
        return reinterpret_cast<T*>(start);
    }
    void deallocate(T* start, std::size_t /*count*/)
    {
        ::operator delete(reinterpret_cast<void**>(start)[-1], std::align_val_t(line));
    }
    bool operator==(const StaggeredAllocator&) const = default;
};

using Floats = std::vector<float, StaggeredAllocator<float>>;

} // namespace tw
