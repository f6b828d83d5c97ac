#pragma once

#include "core/playback/take.h"

namespace tw {

/// Frames of a scene that are known already. Gives null for any other.
using FrameStore = std::function<FramePtr(int index)>;

/// Where renders, exports and tables get a scene's exact frames: from a store or an archive if that
/// has them, and otherwise by simulating from the nearest checkpoint. It is fastest in rising
/// order.
class FrameSource {
public:
    /// Hears of each frame that is simulated. Returns false to give up.
    using Watcher = std::function<bool(int index)>;

    explicit FrameSource(Evaluator evaluator, FrameStore store = {}, Watcher watcher = {},
                         Archives archives = {});

    const Evaluator& evaluator() const { return m_evaluator; }

    // These give null if the watcher has given up, and throw as Run::step does.
    FramePtr frame(int index);
    /// At any time, between two frames if need be.
    FramePtr at(double time);
    /// For what no frame holds, such as the hash. It holds until the next call.
    Run* runAt(int index);

    /// Null unless it is to be had without simulating.
    FramePtr stored(int index);
    FrameId idOf(int index) { return m_take.idOf(m_evaluator, index); }
    /// Wall time in the solvers.
    double steppingSeconds() const { return m_steppingSeconds; }

    /// Call it before trusting the last frames.
    void requireFinite() const;

private:
    void keep();

    Evaluator m_evaluator;
    FrameStore m_store;
    Watcher m_watcher;
    Take m_take;
    std::unique_ptr<Run> m_run;
    std::array<FramePtr, 2> m_recent; ///< The later one last.
    double m_steppingSeconds = 0;
};

} // namespace tw
