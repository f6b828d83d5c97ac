#pragma once

#include "core/playback/frame_cache.h"
#include "core/playback/take.h"

namespace tw {

/// Gives any frame of a scene that is being edited, within a memory budget.
///
/// It has no threads and does one bounded piece of work for each call, so a QThread, the command
/// line or a Web Worker can drive it. Frames are exact, which means the same as a fresh run's,
/// unless the run is live: then edits and tank moves have gone straight into the running water,
/// and nothing is kept.
class Timeline {
public:
    static constexpr size_t defaultBudget = size_t(1) << 30;

    /// Hears of frames as they come and go, from within the calls below.
    struct Observer {
        /// With the run at that frame, unless it came from an archive. It is exact unless the
        /// timeline is live.
        std::function<void(const FramePtr&, Run*, bool live)> made;
        /// Frames from this one on no longer hold.
        std::function<void(int)> dropped;
    };

    /// The cache must outlive this.
    Timeline(const Scene& scene, BakeCache& bakes, size_t budget = defaultBudget,
             Observer observer = {}, Archives archives = {});
    /// Frames are sought there before they are simulated, and are offered to them after.
    void setArchives(Archives archives) { m_take.setArchives(std::move(archives)); }
    bool isArchived(int frame) { return !m_live && m_take.isArchived(m_run->evaluator(), frame); }

    /// Keeps every frame before the edit's first effect.
    void setScene(const Scene& scene);

    /// The frame if it is ready, or else null after one step toward it. Ends a live run.
    FramePtr workToward(int frame);
    /// Works until it has the frame.
    FramePtr seek(int frame);
    /// Null unless it is cached.
    FramePtr cached(int frame) { return m_frames.find(frame); }

    /// Takes one step toward having the water at `frame`, ready to go live, and says if it is
    /// there.
    bool windTo(int frame);

    // For these three the water must be wound to the frame that is showing, or be live.
    /// Lets the water run on in the edited scene. Returns false, and acts as `setScene`, if the
    /// edit needs the water to be poured again.
    bool editLive(const Scene& scene);
    void moveTank(TankMove move);
    /// Nothing lets go.
    void stir(const std::optional<Stir>& hand);

    /// All the moves of this live run together.
    TankMove tankMoved() const { return sumOf(m_moves); }
    bool isLive() const { return m_live; }
    /// The next frame of a live run.
    FramePtr stepLive();

    const SceneSettings& timing() const { return m_run->evaluator().timing(); }
    const FrameCache& frames() const { return m_frames; }
    /// Counts the frames simulated, so a caller can tell them from those found in the cache.
    int stepsTaken() const { return m_stepsTaken; }
    size_t bytes() const { return m_frames.bytes() + m_checkpointBytes; }

private:
    bool resumeFromArchive(int reached, int frame);
    void dropFrom(int frame);
    void restart(Evaluator evaluator);
    void record();
    FramePtr makeFrame();
    void endLiveRun();

    BakeCache& m_bakes;
    Observer m_observer;
    size_t m_checkpointBudget;
    std::unique_ptr<Run> m_run;
    int m_stepsTaken = 0;
    bool m_live = false;
    bool m_runIsExact = true; ///< Otherwise it must be restored before it is used.
    std::vector<TankMove> m_moves;

    Take m_take;
    int m_searchedFor = -1; ///< The frame that the archives have given their best checkpoint for.
    FrameCache m_frames;
    std::map<int, Checkpoint> m_checkpoints;
    size_t m_checkpointBytes = 0;
    int m_checkpointSpacing = 0;
};

} // namespace tw
