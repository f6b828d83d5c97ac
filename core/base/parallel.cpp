#include "core/base/parallel.h"

#include "core/base/crew.h"

#ifndef __EMSCRIPTEN__
#include <atomic>
#include <cfenv>
#include <future>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <optional>
#include <utility>
#endif

namespace tw {

#ifdef __EMSCRIPTEN__

// A page opened from a file has no threads.
void parallelFor(int count, FunctionRef<void(int)> task)
{
    for (int i = 0; i < count; ++i)
        task(i);
}

void runWithThreads(int /*threads*/, FunctionRef<void()> work)
{
    work();
}

void runWithCrew(FunctionRef<void()> work)
{
    work();
}

struct Workers::Arena { };

Workers::Workers(int /*threads*/, JobSystem /*jobs*/) { }

Workers::~Workers() = default;

void Workers::run(FunctionRef<void()> work)
{
    work();
}

int threadCount()
{
    return 1;
}

#else

struct HostJobs {
    Workers::JobSystem system;
    int threads;
};

namespace {

// Those of the call that this thread is in, or null for oneTBB's.
thread_local const HostJobs* currentJobs = nullptr;
thread_local Crew* currentCrew = nullptr;

// While it lives, this thread rounds as IEEE 754 does by default, and its loops go to these jobs.
class ThreadScope {
public:
    explicit ThreadScope(const HostJobs* jobs)
        : m_jobs(std::exchange(currentJobs, jobs))
    {
        std::fegetenv(&m_environment);
        std::fesetenv(FE_DFL_ENV);
    }
    ~ThreadScope()
    {
        std::fesetenv(&m_environment);
        currentJobs = m_jobs;
    }
    ThreadScope(const ThreadScope&) = delete;
    ThreadScope& operator=(const ThreadScope&) = delete;

private:
    const HostJobs* m_jobs;
    std::fenv_t m_environment{};
};

// Each job takes tasks until none is left. A job never waits for another, so loops within it are
// serial.
void runOn(const HostJobs& host, int count, FunctionRef<void(int)> task)
{
    static const HostJobs serial{{}, 1};
    if (host.threads == 1) {
        for (int i = 0; i < count; ++i)
            task(i);
        return;
    }
    const int batch = std::max(1, count / (8 * host.threads));
    std::atomic<int> next = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    const auto job = [&](int) noexcept {
        const ThreadScope scope(&serial);
        try {
            for (int first = next.fetch_add(batch); first < count; first = next.fetch_add(batch))
                for (int i = first; i < std::min(first + batch, count); ++i)
                    task(i);
        } catch (...) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
        }
    };
    host.system(std::min(count, host.threads), job);
    job(0); // For any that the host has dropped.
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace

void parallelFor(int count, FunctionRef<void(int)> task)
{
    if (count <= 1 || Crew::isInTask()) {
        for (int i = 0; i < count; ++i)
            task(i);
        return;
    }
    if (currentJobs)
        return runOn(*currentJobs, count, task);
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how oneTBB waits. This way any two neighbouring tasks that share
    // memory are a race, whatever the timing.
    const auto everyOther = [&](int first) {
        for (int i = first; i < count; i += 2)
            task(i);
    };
    std::future<void> odd = std::async(std::launch::async, everyOther, 1);
    everyOther(0);
    odd.get();
#else
    currentCrew ? currentCrew->run(count, task) : tbb::parallel_for(0, count, task);
#endif
}

void runWithCrew(FunctionRef<void()> work)
{
    if (currentJobs || currentCrew || Crew::isInTask())
        return work();
    struct Scope {
        Crew crew{threadCount()};
        ~Scope() { currentCrew = nullptr; }
    } scope;
    currentCrew = &scope.crew;
    work();
}

void runWithThreads(int threads, FunctionRef<void()> work)
{
    if (threads == 0) {
        work();
        return;
    }
    // The arena sets the number; the control lets it exceed the number of cores.
    const tbb::global_control control(tbb::global_control::max_allowed_parallelism,
                                      size_t(threads));
    tbb::task_arena(threads).execute(work);
}

struct Workers::Arena {
    std::optional<HostJobs> host;
    std::optional<tbb::task_arena> own;
};

Workers::Workers(int threads, JobSystem jobs)
    : m_arena(std::make_unique<Arena>())
{
    const int cores = tbb::info::default_concurrency();
    if (jobs)
        m_arena->host = {std::move(jobs), threads > 0 ? std::min(threads, 1024) : cores};
    else
        m_arena->own.emplace(threads > 0 ? std::min(threads, cores) : cores);
}

Workers::~Workers() = default;

// The arena hands the floating-point settings of its first use on to its threads.
void Workers::run(FunctionRef<void()> work)
{
    const ThreadScope scope(m_arena->host ? &*m_arena->host : nullptr);
    m_arena->own ? m_arena->own->execute(work) : work();
}

int threadCount()
{
    return currentJobs ? currentJobs->threads : tbb::this_task_arena::max_concurrency();
}

#endif

} // namespace tw
