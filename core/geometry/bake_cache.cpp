#include "core/geometry/bake_cache.h"

namespace tw {

BakePtr BakeCache::find(uint64_t key)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_entries.find(key);
    if (found == m_entries.end())
        return nullptr;
    found->second->lastUse = ++m_uses;
    return found->second->bake;
}

BakePtr BakeCache::get(uint64_t key, FunctionRef<Bake()> make)
{
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<Entry> entry
        = m_entries.try_emplace(key, std::make_shared<Entry>()).first->second;
    lock.unlock();

    const std::lock_guard making(entry->making);
    BakePtr bake = find(key);
    if (!bake) {
        bake = std::make_shared<Bake>(make());
        lock.lock();
        entry->bake = bake;
        m_bytes += bake->bytes();
        trim();
    }
    return bake;
}

void BakeCache::trim()
{
    while (m_bytes > m_budget) {
        auto oldest = m_entries.end();
        for (auto it = m_entries.begin(); it != m_entries.end(); ++it) {
            const bool idle = it->second.use_count() == 1 && it->second->bake.use_count() == 1;
            if (idle
                && (oldest == m_entries.end() || it->second->lastUse < oldest->second->lastUse))
                oldest = it;
        }
        if (oldest == m_entries.end())
            return;
        m_bytes -= oldest->second->bake->bytes();
        m_entries.erase(oldest);
    }
}

} // namespace tw
