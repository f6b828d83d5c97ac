#include "editor/preview/run_log.h"

namespace tw {
namespace {

constexpr int framesBetweenAccounts = 30; // Measuring costs about half a step.

} // namespace

void RunLog::add(const FramePtr& frame, Run* run, bool live)
{
    std::optional<WaterAccount> account;
    if (run && frame->index % framesBetweenAccounts == 0 && (m_startVolume || frame->index == 0)) {
        double volume = 0;
        for (const double each : run->volumes())
            volume += each;
        if (frame->index == 0)
            m_startVolume = volume;
        account.emplace();
        for (const DomainFrame& domain : frame->domains) {
            account->added += domain.statistics.added;
            account->drained += domain.statistics.removed;
        }
        account->unexplained = volume - *m_startVolume - account->added + account->drained;
    }

    const std::lock_guard lock(m_mutex);
    Series& series = live ? m_live : m_exact;
    if (!frame->probes.empty())
        series.probes[frame->index] = frame->probes;
    if (account)
        series.accounts[frame->index] = *account;
    if (!live) {
        m_frames.resize(std::max(m_frames.size(), size_t(frame->index) + 1));
        m_frames[frame->index] = frame;
    }
}

void RunLog::dropFrom(int frame)
{
    if (frame == 0)
        m_startVolume.reset();
    const std::lock_guard lock(m_mutex);
    m_frames.resize(std::min(m_frames.size(), size_t(frame)));
    m_exact.probes.erase(m_exact.probes.lower_bound(frame), m_exact.probes.end());
    m_exact.accounts.erase(m_exact.accounts.lower_bound(frame), m_exact.accounts.end());
}

void RunLog::dropLive()
{
    const std::lock_guard lock(m_mutex);
    m_live = {};
}

FramePtr RunLog::cached(int frame) const
{
    const std::lock_guard lock(m_mutex);
    return size_t(frame) < m_frames.size() ? m_frames[frame].lock() : nullptr;
}

void RunLog::setScene(std::optional<Scene> scene)
{
    const std::lock_guard lock(m_mutex);
    m_scene = std::move(scene);
}

FrameStore RunLog::framesOf(const Scene& scene) const
{
    const std::lock_guard lock(m_mutex);
    // The very same entities, since equal ones may differ in their identities.
    if (!m_scene || m_scene->entities() != scene.entities() || m_scene->tracks != scene.tracks
        || m_scene->imports != scene.imports)
        return {};
    return [frames = m_frames](int index) {
        return size_t(index) < frames.size() ? frames[index].lock() : nullptr;
    };
}

RunLog::ProbeRows RunLog::probes() const
{
    const std::lock_guard lock(m_mutex);
    ProbeRows rows;
    for (const Series* series : {&m_exact, &m_live}) {
        for (const auto& [frame, values] : series->probes) {
            rows.resize(size_t(frame));
            rows.push_back(values);
        }
    }
    return rows;
}

WaterAccount RunLog::accountAt(int frame) const
{
    const std::lock_guard lock(m_mutex);
    for (const Series* series : {&m_live, &m_exact})
        if (const auto after = series->accounts.upper_bound(frame);
            after != series->accounts.begin())
            return std::prev(after)->second;
    return {};
}

} // namespace tw
