#include "core/playback/frame_cache.h"

namespace tw {
namespace {

size_t overheadOf(const Frame& frame)
{
    size_t bytes
        = 256 + frame.bodies.size() * sizeof(BodyPose) + frame.probes.size() * sizeof(double);
    for (const DomainFrame& domain : frame.domains)
        bytes += domain.sounds.events.size() * sizeof(SoundEvent);
    return bytes;
}

} // namespace

FramePtr FrameCache::find(int index)
{
    const auto found = m_frames.find(index);
    if (found == m_frames.end())
        return nullptr;
    m_oldestFirst.splice(m_oldestFirst.end(), m_oldestFirst, found->second.age);
    return found->second.frame;
}

void FrameCache::insert(const FramePtr& frame)
{
    if (find(frame->index))
        return;
    m_frames[frame->index] = {frame, m_oldestFirst.insert(m_oldestFirst.end(), frame->index)};
    m_lastBytes = overheadOf(*frame);
    for (const DomainFrame& domain : frame->domains)
        for (const LayerPtr& layer : domain.layers)
            if (m_layerUses[layer->revision]++ == 0)
                m_lastBytes += layer->bytes();
    m_bytes += m_lastBytes;
    while (m_bytes > m_budget && m_frames.size() > 1)
        erase(m_oldestFirst.front());
}

void FrameCache::erase(int index)
{
    const auto found = m_frames.find(index);
    const Frame& frame = *found->second.frame;
    m_bytes -= overheadOf(frame);
    for (const DomainFrame& domain : frame.domains) {
        for (const LayerPtr& layer : domain.layers) {
            if (--m_layerUses[layer->revision] == 0) {
                m_bytes -= layer->bytes();
                m_layerUses.erase(layer->revision);
            }
        }
    }
    m_oldestFirst.erase(found->second.age);
    m_frames.erase(found);
}

void FrameCache::dropFrom(int index)
{
    while (!m_frames.empty() && m_frames.rbegin()->first >= index)
        erase(m_frames.rbegin()->first);
}

std::vector<FrameRange> FrameCache::ranges() const
{
    std::vector<FrameRange> ranges;
    for (const auto& entry : m_frames) {
        if (!ranges.empty() && ranges.back().last + 1 == entry.first)
            ranges.back().last = entry.first;
        else
            ranges.push_back({entry.first, entry.first});
    }
    return ranges;
}

} // namespace tw
