#pragma once

#include "core/base/hash.h"
#include "core/base/platform.h"

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

namespace tw {

/// An item that is made from this is left as the allocator gave it: all zeros.
struct Untouched {
    template <class T>
    operator T() const
    {
        return T{};
    }
};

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
        void* block = std::calloc(count * sizeof(T) + page + line, 1);
        if (!block)
            throw std::bad_alloc();
        const auto address = reinterpret_cast<uintptr_t>(block);
        const auto lines = std::size_t(2 + scramble(address) % (page / line));
        void** start = static_cast<void**>(block) + (lines * line - address % line) / sizeof(void*);
        start[-1] = block;
        adviseOnPages(start, count * sizeof(T), Pages::Huge);
        return reinterpret_cast<T*>(start);
    }
    void deallocate(T* start, std::size_t /*count*/)
    {
        std::free(reinterpret_cast<void**>(start)[-1]);
    }
    void construct(T* /*item*/, const Untouched& /*tag*/) { }
    bool operator==(const StaggeredAllocator&) const = default;
};

template <class T>
using Staggered = std::vector<T, StaggeredAllocator<T>>;
using Floats = Staggered<float>;

/// Zeros that are never written here. The system gives a large array its pages only as they are
/// first written, so the part of a grid that water never reaches takes no memory.
template <class T = float>
Staggered<T> untouchedZeros(std::size_t count)
{
    const std::unique_ptr<Untouched[]> tags(new Untouched[count]);
    Staggered<T> zeros(tags.get(), tags.get() + count);
    adviseOnPages(zeros.data(), count * sizeof(T), Pages::Small);
    return zeros;
}

/// Unless it has that size already, it becomes so many zeros.
template <class T>
void resizeField(Staggered<T>& field, std::size_t size)
{
    if (field.size() != size)
        field = untouchedZeros<T>(size);
}

} // namespace tw
