#pragma once

#include "core/base/envelope.h"
#include "core/pack/pack.h"
#include "core/playback/probes.h"
#include "core/playback/run.h"

namespace tw {

constexpr Envelope stateEnvelope{"state", "TIDESTAT", 2};

/// A pack that a host is playing: the C library and the web page are both this.
///
/// Its frames depend only on the pack and on the calls made, in their order. A call that throws
/// InputError has changed nothing.
class Session {
public:
    /// Starts at frame 0. The cache holds the pack's bakes, and must outlive this.
    Session(Pack pack, BakeCache& bakes);

    /// With all that the host has done to it.
    const Scene& scene() const { return m_scene; }
    const Evaluator& evaluator() { return run().evaluator(); }
    int frameIndex() const { return m_run->frameIndex(); }
    double time() const { return m_run->evaluator().timing().timeOf(frameIndex()); }
    /// Whether the host has changed the water since the last seek.
    bool isLive() const { return m_live; }

    void step();
    /// To the frame as it is when nothing but `set` has been done. Going back starts again from 0.
    void seek(int frame);
    uint64_t hash() const { return m_run->hash(); }

    /// Sets a key to a value in JSON, in place of any track. The water runs on, unless that changes
    /// a grid or the rate, or an object before the first step: then it is poured again at frame 0.
    void set(const std::string& name, const std::string& key, std::string_view json);
    /// Carries the tank or an object to a position or a rotation during the next step.
    void move(const std::string& name, const std::optional<Triple>& position,
              std::optional<Triple> rotation);
    void nudgeTank(const TankMove& move);
    /// All the nudges together.
    TankMove nudged() const { return sumOf(m_nudges); }
    /// For the next step.
    void stir(const Stir& stir);
    /// Goes off in the next step. Unless it digs a crater or breaks something, it leaves nothing in
    /// the scene.
    void blast(const Triple& position, double radius, double strength, double craterDepth);
    /// It appears in the next frame, and its `start` and `stop` count from then. Returns its name,
    /// which gets a number if it was taken.
    std::string add(Entity object);
    void remove(const std::string& name);

    // These are worked out when they are first asked for, and hold until the next change.
    const Frame& frame();
    /// With its bodies placed.
    const Scenery& scenery();
    const std::vector<std::string>& probeNames();
    std::vector<WaterSample> sample(const std::vector<Vec3>& points);
    /// Gravity as the water feels it in the moving tank.
    AffineField gravity();

    /// All that `restore` needs, in a session of the same pack.
    std::string save() const;
    void restore(std::string_view state);

private:
    struct Derived {
        FramePtr frame;
        std::optional<Scenery> scenery;
        std::optional<std::vector<std::string>> probeNames;
        std::optional<AffineField> gravity;
        std::vector<FieldsPtr> fields;
        std::optional<OpenSea> sea;
        Bounds measured;
    };

    Run& run();
    EntityPtr find(const std::string& name) const;
    void change(Scene scene);
    void restart(const Scene& authored);

    Pack m_pack;
    BakeCache& m_bakes;
    Scene m_authored; ///< The pack's, with what `set` has done.
    Scene m_scene;
    std::unique_ptr<Run> m_run;
    bool m_runIsBehind = false; ///< It has not been given `m_scene` or `m_nudges` yet.
    bool m_live = false;
    std::vector<TankMove> m_nudges;

    Derived m_derived;
};

} // namespace tw
