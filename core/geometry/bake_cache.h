#pragma once

#include "core/base/function_ref.h"
#include "core/geometry/bake.h"

#include <map>
#include <memory>
#include <mutex>

namespace tw {

using BakePtr = std::shared_ptr<const Bake>;

/// Bakes by the digest of what they were made from. Any thread may use it.
class BakeCache {
public:
    /// Bakes that nothing else holds are dropped, oldest first, beyond this many bytes.
    explicit BakeCache(size_t budget = size_t(256) << 20)
        : m_budget(budget)
    {
    }

    /// Makes the bake if it is missing, or waits for the thread that is making it.
    BakePtr get(uint64_t key, FunctionRef<Bake()> make);
    /// Null if the bake is not ready. Never waits for one.
    BakePtr find(uint64_t key);

private:
    struct Entry {
        std::mutex making;
        BakePtr bake;
        uint64_t lastUse = 0;
    };

    void trim();

    std::mutex m_mutex;
    std::map<uint64_t, std::shared_ptr<Entry>> m_entries;
    uint64_t m_uses = 0;
    size_t m_budget, m_bytes = 0;
};

} // namespace tw
