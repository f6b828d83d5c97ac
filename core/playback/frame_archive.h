#pragma once

#include "core/playback/run.h"

namespace tw {

/// Names a frame by all that it depends on, so that no scene can be given another's.
struct FrameId {
    int index = 0;
    uint64_t key = 0;

    bool operator==(const FrameId&) const = default;
};

/// Keeps frames and checkpoints beyond the life of a run. Any thread may use it. What is damaged
/// counts as missing.
class FrameArchive {
public:
    /// Frames from one checkpoint to the next.
    static constexpr int checkpointSpacing = 60;

    virtual ~FrameArchive() = default;

    virtual bool has(FrameId id) = 0;
    virtual FramePtr frame(FrameId id) = 0;
    virtual std::optional<Checkpoint> checkpoint(FrameId id) = 0;
    /// Those of this very frame. The keys of later frames depend on them.
    virtual std::vector<Firing> firings(FrameId id) = 0;

    /// Whether it takes what is simulated.
    virtual bool collects() const = 0;
    virtual void keep(FrameId id, FramePtr frame) = 0;
    virtual void keep(FrameId id, Checkpoint checkpoint) = 0;
};

using Archives = std::vector<std::shared_ptr<FrameArchive>>;

} // namespace tw
