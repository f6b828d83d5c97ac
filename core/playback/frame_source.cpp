#include "core/playback/frame_source.h"

namespace tw {

FrameSource::FrameSource(Evaluator evaluator, FrameStore store, Watcher watcher)
    : m_evaluator(std::move(evaluator))
    , m_store(std::move(store))
    , m_watcher(std::move(watcher))
{
}

FramePtr FrameSource::frame(int index)
{
    if (FramePtr known = m_store ? m_store(index) : nullptr)
        return known;
    Run* run = runAt(index);
    return run ? run->writeFrame() : nullptr;
}

Run* FrameSource::runAt(int index)
{
    if (!m_run || m_run->frameIndex() > index)
        m_run.emplace(m_evaluator);
    while (m_run->frameIndex() < index) {
        m_run->step();
        if (m_watcher && !m_watcher(m_run->frameIndex()))
            return nullptr;
    }
    return &*m_run;
}

void FrameSource::requireFinite() const
{
    if (m_run)
        m_run->requireFinite();
}

} // namespace tw
