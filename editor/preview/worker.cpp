#include "editor/preview/worker.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "editor/document/preferences.h"

namespace tw {
namespace {

// Seconds of the scene that are simulated ahead of a paused playhead. Then the thread sleeps.
constexpr double lookAhead = 10;
// Playback that has fallen further behind than this slows down instead of catching up.
constexpr std::chrono::milliseconds longestCatchUp{150};

} // namespace

Worker::Worker(BakeCache& bakes, size_t budget)
    : m_bakes(bakes)
    , m_budget(budget)
{
    start();
}

Worker::~Worker()
{
    order([this](Orders&) { requestInterruption(); });
    wait();
}

void Worker::order(const std::function<void(Orders&)>& change)
{
    const std::lock_guard lock(m_mutex);
    change(m_orders);
    m_hasOrders = true;
    m_wake.notify_one();
}

Worker::Report Worker::takeReport()
{
    const std::lock_guard lock(m_mutex);
    m_signalPending = false;
    return m_outbox;
}

void Worker::setFrameTap(FrameTap tap)
{
    const std::lock_guard lock(m_mutex);
    m_tap = std::move(tap);
}

void Worker::run()
{
    Workers workers(Preferences::load().threads);
    for (Clock::time_point next = idle; !isInterruptionRequested();) {
        std::unique_lock lock(m_mutex);
        m_wake.wait_until(lock, next, [this] { return m_hasOrders; });
        Orders orders = std::exchange(m_orders, {{}, {}, m_orders.serial, {}, m_orders.settings});
        m_hasOrders = false;
        lock.unlock();
        try {
            workers.run([&] {
                obey(std::move(orders));
                next = m_timeline ? work() : idle;
            });
        } catch (const std::exception& error) {
            m_timeline.reset();
            m_report.failure = QString::fromUtf8(causeOf(error));
            m_report.seeking = false;
            publish();
            next = idle;
        }
    }
}

void Worker::obey(Orders orders)
{
    if (orders.settings.playing && !m_settings.playing)
        m_due = Clock::now();
    m_settings = orders.settings;
    m_report.serial = orders.serial;
    if (orders.seek) {
        m_wanted = *orders.seek;
        m_report.seeking = true;
        m_report.atEnd = false;
    }
    if (orders.archives) {
        m_archives = *orders.archives;
        if (m_timeline)
            m_timeline->setArchives(m_archives);
    }
    if (orders.archives || orders.scene) {
        m_surveyed = 0;
        m_report.archived.clear();
    }
    if (orders.scene) {
        m_log.setScene({});
        takeScene(*orders.scene);
        m_log.setScene(orders.scene);
    }
    if (m_timeline && orders.hand && !*orders.hand)
        m_timeline->stir({});
    if (!m_timeline || (orders.moves.empty() && !(orders.hand && *orders.hand)))
        return;
    windToShownFrame();
    if (orders.hand)
        m_timeline->stir(*orders.hand);
    for (const TankMove& move : orders.moves)
        m_timeline->moveTank(move);
}

void Worker::takeScene(const Scene& scene)
{
    m_report.failure.clear();
    if (!m_timeline) {
        m_timeline.emplace(scene, m_bakes, m_budget,
                           Timeline::Observer{[this](const FramePtr& frame, Run* run, bool live) {
                                                  m_log.add(frame, run, live);
                                              },
                                              [this](int frame) { m_log.dropFrom(frame); }},
                           m_archives);
    } else if (m_report.seeking || m_settings.exact
               || !(m_settings.playing || m_timeline->isLive())) {
        m_timeline->setScene(scene);
    } else {
        windToShownFrame();
        if (m_timeline->editLive(scene))
            return publish();
        m_wanted = 0; // The water has been poured again.
    }
    m_report.seeking = true;
}

void Worker::windToShownFrame()
{
    if (m_timeline->isLive() && !m_report.seeking)
        return;
    while (!m_timeline->windTo(m_wanted) && !isInterruptionRequested()) { }
    m_log.dropLive();
    m_report.frame = m_timeline->cached(m_wanted);
    m_report.seeking = false;
}

Worker::Clock::time_point Worker::work()
{
    if (!m_report.seeking) {
        const Clock::time_point next
            = m_settings.playing && !m_report.atEnd ? play() : cacheAhead();
        return std::min(next, surveyArchives());
    }
    m_log.dropLive();
    if (FramePtr frame = timed([&] { return m_timeline->workToward(m_wanted); })) {
        m_report.frame = std::move(frame);
        m_report.seeking = false;
    }
    publish();
    return Clock::now();
}

Worker::Clock::time_point Worker::play()
{
    const Clock::time_point now = Clock::now();
    if (now < m_due)
        return m_due;
    const std::chrono::duration<double> interval(1
                                                 / (m_timeline->timing().rate * m_settings.speed));
    m_due = std::max(m_due, now - longestCatchUp)
            + std::chrono::duration_cast<Clock::duration>(interval);

    const bool live = m_timeline->isLive();
    if (m_wanted >= m_settings.range.last && !(live && m_settings.endless)) {
        m_report.atEnd
            = !m_settings.loops || m_settings.exact; // Looping would record over the take.
        m_report.seeking = !m_report.atEnd;
        m_wanted = m_report.atEnd ? m_wanted : m_settings.range.first;
    } else if (FramePtr frame = timed([&] {
                   return live ? m_timeline->stepLive() : m_timeline->workToward(m_wanted + 1);
               })) {
        m_wanted = frame->index;
        m_report.frame = std::move(frame);
        if (const std::lock_guard lock(m_mutex); m_tap)
            m_tap(m_report.frame);
    } else {
        m_due = now; // Still on the way from a checkpoint.
    }
    publish();
    return m_due;
}

Worker::Clock::time_point Worker::cacheAhead()
{
    const SceneSettings& timing = m_timeline->timing();
    const int horizon = std::min(timing.lastFrame(), m_wanted + timing.frameAt(lookAhead));
    int missing = m_wanted;
    while (missing <= horizon && m_timeline->frames().contains(missing))
        ++missing;
    if (missing > horizon || m_timeline->isLive() || m_timeline->frames().full())
        return idle;
    timed([&] { return m_timeline->workToward(missing); });
    if (missing % 15 == 0 || missing == horizon || m_timeline->frames().full())
        publish();
    return Clock::now();
}

// A few frames at a time. It stops at a long gap, since each key costs a frame's inputs.
Worker::Clock::time_point Worker::surveyArchives()
{
    std::vector<FrameRange>& found = m_report.archived;
    const auto goesOn = [&] {
        return !m_archives.empty() && !m_timeline->isLive()
               && m_surveyed <= m_timeline->timing().lastFrame()
               && m_surveyed < (found.empty() ? 0 : found.back().last)
                                   + 2 * FrameArchive::checkpointSpacing;
    };
    if (!goesOn())
        return idle;
    for (const int end = m_surveyed + 10; m_surveyed < end && goesOn(); ++m_surveyed) {
        if (!m_timeline->isArchived(m_surveyed))
            continue;
        if (found.empty() || found.back().last + 1 < m_surveyed)
            found.push_back({m_surveyed, m_surveyed});
        found.back().last = m_surveyed;
    }
    if (!goesOn())
        publish();
    return Clock::now();
}

FramePtr Worker::timed(FunctionRef<FramePtr()> step)
{
    const int stepsBefore = m_timeline->stepsTaken();
    const Clock::time_point start = Clock::now();
    FramePtr frame = step();
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (m_timeline->stepsTaken() != stepsBefore)
        m_report.stepSeconds
            += (seconds - m_report.stepSeconds) * (m_report.stepSeconds > 0 ? 0.1 : 1);
    return frame;
}

void Worker::publish()
{
    m_report.live = m_timeline && m_timeline->isLive();
    m_report.tankMoved = m_timeline ? m_timeline->tankMoved() : TankMove{};
    m_report.cached = m_timeline ? m_timeline->frames().ranges() : std::vector<FrameRange>{};
    const std::lock_guard lock(m_mutex);
    m_outbox = m_report;
    if (!std::exchange(m_signalPending, true))
        emit reported();
}

} // namespace tw
