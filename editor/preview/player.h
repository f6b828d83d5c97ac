#pragma once

#include "editor/preview/scene_baker.h"
#include "editor/preview/worker.h"

#include <QTimer>

namespace tw {

/// Plays a scene: the interface's side of the worker. No call here waits for the solver.
class Player : public QObject {
    Q_OBJECT

public:
    /// The cache must outlive this.
    explicit Player(BakeCache& bakes, size_t budget = Timeline::defaultBudget);

    /// A change to the scene that is showing.
    void setScene(const Scene& scene);
    /// Another scene altogether, from its start.
    void restartWith(const Scene& scene);
    const SceneSettings& timing() const { return m_timing; }
    BakeCache& bakes() const { return m_bakes; }
    /// Where frames are sought before they are simulated. Call it again when they have changed.
    void setArchives(const Archives& archives);
    const Archives& archives() const { return m_archives; }

    const PlaybackSettings& settings() const { return m_settings; }
    bool isPlaying() const { return m_settings.playing; }
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void setLoops(bool loops);
    void setEndless(bool endless);
    void setExact(bool exact);
    /// Nothing means the whole scene.
    void setRange(std::optional<FrameRange> range);

    /// Ends a live run.
    void seek(int frame);
    /// Goes straight into the running water, and starts it if it is paused.
    void moveTank(const TankMove& move);
    /// The same for a hand in the water. Nothing lets go.
    void stir(const std::optional<Stir>& hand);

    /// The frame that is wanted, which `frame()` shows once it is ready.
    int playhead() const { return m_playhead; }
    double time() const { return m_timing.timeOf(m_playhead); }
    const Frame& frame() const { return *m_frame; }
    const Scenery& scenery() const { return m_scenery; }
    /// Null until the first scene is baked.
    const Evaluator* evaluator() const { return m_baker.evaluator(); }
    /// Whether the picture has yet to catch up with the scene and the playhead.
    bool isBusy() const { return m_baker.isBusy() || m_awaitingFrame; }

    const Worker::Report& report() const { return m_report; }
    /// Why there is no water, until the scene changes. Empty if all is well.
    QString failure() const
    {
        return m_baker.failure().isEmpty() ? m_report.failure : m_baker.failure();
    }
    const RunLog& log() const { return m_worker.log(); }
    void setFrameTap(Worker::FrameTap tap) { m_worker.setFrameTap(std::move(tap)); }

signals:
    /// The frame or the scenery looks different.
    void pictureChanged();
    /// A frame has been taken to be shown, whether or not it looks different. There is an
    /// evaluator.
    void frameShown();
    /// With every frame, and at once after a seek.
    void playheadMoved();
    /// For panels: the playhead or the report has changed. Some twenty times a second at most.
    void statusChanged();
    void settingsChanged();
    /// A new scene has been baked.
    void evaluatorChanged();

private:
    void sendSettings();
    void takeBakedScene();
    void takeReport();
    void show(FramePtr frame, bool sceneChanged = false);
    void movePlayhead(int frame);

    BakeCache& m_bakes;
    SceneSettings m_timing;
    Archives m_archives;
    PlaybackSettings m_settings;
    int m_playhead = 0, m_serial = 0, m_serialOfSeek = 0;
    bool m_awaitingFrame = true, m_restarting = false;
    FramePtr m_frame = std::make_shared<Frame>();
    Scenery m_scenery;
    uint64_t m_sceneryDigest = 0;
    Worker::Report m_report;
    QTimer m_statusTimer;
    SceneBaker m_baker;
    Worker m_worker;
};

} // namespace tw
