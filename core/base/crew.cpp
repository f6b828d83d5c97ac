#include "core/base/crew.h"

#ifndef __EMSCRIPTEN__

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace tw {
namespace {

thread_local bool inTask = false;

constexpr uint64_t rangeOf(uint64_t first, uint64_t end)
{
    return first | (end << 32);
}

constexpr bool isEmpty(uint64_t range)
{
    return uint32_t(range) == range >> 32;
}

// Returns false if it gave up. Other threads may have the core between bursts of looking.
template <class Condition>
bool spinUntil(Condition holds, std::chrono::nanoseconds patience)
{
    constexpr int looks = 16384; // A few microseconds.
    for (const auto start = std::chrono::steady_clock::now();; std::this_thread::yield()) {
        for (int look = 0; look < looks; ++look)
            if (holds())
                return true;
        if (std::chrono::steady_clock::now() - start > patience)
            return false;
    }
}

} // namespace

Crew::Crew(int threads)
    : m_shares(size_t(threads))
{
}

Crew::~Crew()
{
    m_isOver = true;
    m_helpers.wait();
}

bool Crew::isInTask()
{
    return inTask;
}

void Crew::run(int count, FunctionRef<void(int)> task)
{
    const size_t parts = std::min(m_shares.size(), size_t(count));
    m_unfinished.store(count, std::memory_order_relaxed);
    for (size_t part = parts; part-- > 0;) {
        Share& share = m_shares[part];
        share.task = task;
        share.range.store(
            rangeOf(uint64_t(count) * part / parts, uint64_t(count) * (part + 1) / parts),
            std::memory_order_release);
        if (part > 0 && !share.isManned.load(std::memory_order_relaxed)) {
            share.isManned = true;
            m_helpers.run([this, part] { help(part); });
        }
    }
    m_wasAlone = work(0) == count;
    spinUntil([&] { return m_unfinished.load(std::memory_order_acquire) == 0; },
              std::chrono::nanoseconds::max());
    if (m_hasFailed) {
        m_hasFailed = false;
        std::rethrow_exception(m_failure);
    }
}

// It leaves during a long serial stretch, and the next loop calls it back.
void Crew::help(size_t own)
{
    Share& share = m_shares[own];
    const auto isWanted = [&] {
        return !isEmpty(share.range.load(std::memory_order_relaxed))
               || m_isOver.load(std::memory_order_relaxed);
    };
    while (spinUntil(isWanted, std::chrono::microseconds(200)) && !m_isOver)
        work(own);
    share.isManned = false;
}

// Returns how many tasks it did.
int Crew::work(size_t own)
{
    inTask = true;
    int total = 0;
    for (size_t step = 0; step < m_shares.size() && (step != 1 || isNeeded(own)); ++step) {
        const int done = drain(m_shares[(own + step) % m_shares.size()], step > 0);
        total += done;
        if (done > 0 && m_unfinished.fetch_sub(done, std::memory_order_acq_rel) == done)
            break;
    }
    inTask = false;
    return total;
}

// A stolen task's data goes to another cache and back, so it first gives the others time to finish.
bool Crew::isNeeded(size_t own) const
{
    constexpr std::chrono::microseconds patience(4);
    if (own == 0 && m_wasAlone)
        return true;
    for (const auto end = std::chrono::steady_clock::now() + patience;
         std::chrono::steady_clock::now() < end;)
        if (own == 0 ? m_unfinished.load(std::memory_order_relaxed) == 0
                     : !isEmpty(m_shares[own].range.load(std::memory_order_relaxed)))
            return false;
    return true;
}

// Returns how many tasks it did.
int Crew::drain(Share& share, bool fromBack)
{
    int done = 0;
    for (uint64_t range = share.range.load(std::memory_order_relaxed); !isEmpty(range);) {
        const auto first = uint32_t(range), end = uint32_t(range >> 32),
                   taken = 1 + (end - first) / 16;
        const uint64_t rest = fromBack ? rangeOf(first, end - taken) : rangeOf(first + taken, end);
        if (!share.range.compare_exchange_weak(range, rest, std::memory_order_acquire,
                                               std::memory_order_relaxed))
            continue;
        try {
            for (uint32_t k = 0; k < taken; ++k)
                (*share.task)(int((fromBack ? end - taken : first) + k));
        } catch (...) {
            if (!m_hasFailed.exchange(true))
                m_failure = std::current_exception();
        }
        done += int(taken);
        range = rest;
    }
    return done;
}

} // namespace tw

#endif
