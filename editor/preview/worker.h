#pragma once

#include "core/playback/timeline.h"
#include "editor/preview/run_log.h"

#include <QThread>

#include <condition_variable>

namespace tw {

struct PlaybackSettings {
    bool playing = false;
    bool exact = false; ///< Edits re-simulate instead of going live, as recording needs.
    bool loops = true;
    bool endless = false; ///< A live run carries on past the end.
    double speed = 1;
    FrameRange range;
};

/// The thread that owns the simulation, and steps it on its own clock. Orders and reports pass
/// through mailboxes in which the newest wins, so neither side ever waits for the other's work.
class Worker : public QThread {
    Q_OBJECT

public:
    struct Orders {
        std::optional<Scene> scene;
        std::optional<int> seek;
        int serial = 0; ///< Goes up with each seek and each scene.
        std::vector<TankMove> moves;
        PlaybackSettings settings;
        std::optional<std::optional<Stir>> hand{}; ///< If it has moved, or has let go.
        std::optional<Archives> archives{};
    };

    struct Report {
        FramePtr frame;
        int serial = 0; ///< Of the last orders before the frame was made.
        bool live = false;
        TankMove tankMoved; ///< All of a live run's moves together.
        bool seeking = false; ///< `frame` is not the one wanted yet.
        bool atEnd = false; ///< Playback has run out, and does not loop.
        double stepSeconds = 0; ///< Wall time for a frame, recently.
        std::vector<FrameRange> cached, archived;
        QString failure; ///< Why nothing can be simulated, until the scene changes.
    };

    /// Called on this thread with each frame that is played, none skipped.
    using FrameTap = std::function<void(const FramePtr&)>;

    Worker(BakeCache& bakes, size_t budget);
    ~Worker() override;

    /// Lets `change` add to the orders that are waiting.
    void order(const std::function<void(Orders&)>& change);
    /// After this, the next report raises the signal again.
    Report takeReport();
    const RunLog& log() const { return m_log; }
    void setFrameTap(FrameTap tap);

signals:
    void reported();

private:
    using Clock = std::chrono::steady_clock;
    static constexpr Clock::time_point idle = Clock::time_point::max();

    void run() override;
    void obey(Orders orders);
    void takeScene(const Scene& scene);
    void windToShownFrame();
    /// Each returns when there will next be something to do.
    Clock::time_point work();
    Clock::time_point play();
    Clock::time_point cacheAhead();
    Clock::time_point surveyArchives();
    FramePtr timed(FunctionRef<FramePtr()> step);
    void publish();

    BakeCache& m_bakes;
    size_t m_budget;
    RunLog m_log;

    std::mutex m_mutex; // Guards the members in this block.
    std::condition_variable m_wake;
    Orders m_orders;
    Report m_outbox;
    FrameTap m_tap;
    bool m_hasOrders = false, m_signalPending = false;

    // The thread's own.
    std::optional<Timeline> m_timeline;
    PlaybackSettings m_settings;
    Archives m_archives;
    int m_surveyed = 0; ///< Frames that the archives have been asked for since the last change.
    Report m_report;
    int m_wanted = 0; ///< The frame that is showing, or is being sought.
    Clock::time_point m_due;
};

} // namespace tw
