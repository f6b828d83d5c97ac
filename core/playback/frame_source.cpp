#include "core/playback/frame_source.h"

#include "core/playback/between_frames.h"

namespace tw {

FrameSource::FrameSource(Evaluator evaluator, FrameStore store, Watcher watcher, Archives archives)
    : m_evaluator(std::move(evaluator))
    , m_store(std::move(store))
    , m_watcher(std::move(watcher))
    , m_take(std::move(archives))
{
}

FramePtr FrameSource::stored(int index)
{
    for (const FramePtr& recent : m_recent)
        if (recent && recent->index == index)
            return recent;
    FramePtr found = m_store ? m_store(index) : nullptr;
    if (found && m_take.hasArchives())
        m_take.learn(m_evaluator, index, found->firings);
    found = found ? found : m_take.load(m_evaluator, index);
    if (found)
        m_recent = {m_recent[1], found};
    return found;
}

FramePtr FrameSource::frame(int index)
{
    if (FramePtr known = stored(index))
        return known;
    Run* run = runAt(index);
    if (run && !(m_recent[1] && m_recent[1]->index == index))
        m_recent = {m_recent[1], run->writeFrame()};
    return run ? m_recent[1] : nullptr;
}

FramePtr FrameSource::at(double time)
{
    const double frames = time * m_evaluator.timing().rate;
    if (std::abs(frames - std::round(frames)) < 1e-6)
        return frame(int(std::lround(frames)));
    const FramePtr before = frame(int(frames)), after = before ? frame(int(frames) + 1) : nullptr;
    if (!after)
        return nullptr;
    const auto between = std::make_shared<Frame>(frameBetween(*before, *after, time));
    between->tank = m_evaluator.tank().poseAt(time);
    return between;
}

void FrameSource::keep()
{
    if (m_take.hasArchives())
        m_take.keep(*m_run, [this] {
            m_recent = {m_recent[1], m_run->writeFrame()};
            return m_recent[1];
        });
}

Run* FrameSource::runAt(int index)
{
    const int reached = m_run && m_run->frameIndex() <= index ? m_run->frameIndex() : -1;
    // A step is cheaper than a restore.
    if (std::unique_ptr<Run> resumed
        = m_take.resume(m_evaluator, reached + int(reached >= 0), index)) {
        m_run = std::move(resumed);
        keep();
    } else if (reached < 0) {
        m_run = std::make_unique<Run>(m_evaluator);
        keep();
    }
    while (m_run->frameIndex() < index) {
        const auto start = std::chrono::steady_clock::now();
        m_run->step();
        m_steppingSeconds
            += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        keep();
        if (m_watcher && !m_watcher(m_run->frameIndex()))
            return nullptr;
    }
    return m_run.get();
}

void FrameSource::requireFinite() const
{
    if (m_run)
        m_run->requireFinite();
}

} // namespace tw
