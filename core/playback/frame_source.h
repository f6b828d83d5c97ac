#pragma once

#include "core/playback/run.h"

namespace tw {

/// Frames of a scene that are known already. Gives null for any other.
using FrameStore = std::function<FramePtr(int index)>;

/// Where renders, exports and tables get a scene's exact frames: from a store if that has them, and
/// otherwise by simulating. Frames are asked for in rising order.
class FrameSource {
public:
    /// Hears of each frame that is simulated. Returns false to give up.
    using Watcher = std::function<bool(int index)>;

    explicit FrameSource(Evaluator evaluator, FrameStore store = {}, Watcher watcher = {});

    const Evaluator& evaluator() const { return m_evaluator; }

    // These give null if the watcher has given up, and throw as Run::step does.
    FramePtr frame(int index);
    /// For what no frame holds, such as the fields. It always simulates.
    Run* runAt(int index);

    /// Call it before trusting the last frames.
    void requireFinite() const;

private:
    Evaluator m_evaluator;
    FrameStore m_store;
    Watcher m_watcher;
    std::optional<Run> m_run;
};

} // namespace tw
