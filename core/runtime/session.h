#pragma once

#include "core/base/envelope.h"
#include "core/pack/pack.h"
#include "core/playback/probes.h"
#include "core/playback/run.h"
#include "core/runtime/crater_field.h"
#include "core/runtime/host_shapes.h"

#include <deque>

namespace tw {

constexpr Envelope stateEnvelope{"state", "TIDESTAT", 2, 2};

/// Something that came about in a step.
struct Happening {
    enum class Kind { Splash, Trigger };

    Kind kind;
    std::string name; ///< Of the body that has entered the water, or of the probe that has fired.
    Vec3 position;
    float speed = 0; ///< m/s at which the body came.
};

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
    const SceneSettings& timing() const { return m_run->evaluator().timing(); }
    double time() const { return m_run->evaluator().timing().timeOf(frameIndex()); }
    /// Whether the host has changed the water since the last seek.
    bool isLive() const { return m_live; }

    /// Counts the times that the scene has been edited or replaced.
    uint64_t edition() const { return m_edition; }

    /// Returns what came about.
    std::vector<Happening> step();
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
    TankMove nudged() const { return sumOf(m_host.nudges); }
    /// For the next step.
    void stir(const Stir& stir);
    /// Goes off in the next step. Unless it breaks something, it leaves nothing in the scene.
    void blast(const Triple& position, double radius, double strength, double craterDepth);
    /// It appears in the next frame, and its `start` and `stop` count from then. Returns its name,
    /// which gets a number if it was taken.
    std::string add(Entity object);
    void remove(const std::string& name);

    // These two are hidden, and are there from the next step on. The name must be new.
    void addCollider(const std::string& name, const HostShape& shape, const Pose& pose);
    /// A body that stands in for one of the host's. At a mass of 0 it is kinematic.
    void addProxy(const std::string& name, const HostShape& shape, const Pose& pose, float mass);
    // These take a body's name, and use the frame of a proxy's shape. The first two act in the next
    // step.
    void shove(const std::string& name, Shove shove);
    /// Those that wait for the next step, without the impulses. They then wait no longer.
    std::vector<Shove> takeForces();
    void giveForces(const std::vector<Shove>& forces);
    void place(const std::string& name, const Pose& pose, const Twist& velocity);
    BodyReport reportOn(const std::string& name);
    /// Of the last step, with the names of the two. The ground and the domain's sides have none.
    std::vector<std::pair<BodyContact, std::array<std::string, 2>>> contacts();

    // These are worked out when they are first asked for, and hold until the next change.
    const Frame& frame();
    /// As much of it as can be heard.
    Frame sounds() { return run().sounds(); }
    /// With its bodies placed.
    const Scenery& scenery();
    const std::vector<std::string>& probeNames();
    std::vector<WaterSample> sample(const std::vector<Vec3>& points);
    /// Gravity as the water feels it in the moving tank.
    AffineField gravity();

    /// All that `restore` needs, in a session of the same pack. It uses the memory of `old`.
    std::string save(std::string old = {});
    void restore(std::string_view state);

private:
    struct Derived {
        FramePtr frame;
        std::optional<Scenery> scenery;
        std::optional<std::vector<std::string>> probeNames;
        std::optional<AffineField> gravity;
        std::vector<ViewPtr> fields;
        std::optional<OpenSea> sea;
        Bounds measured;
    };

    struct Proxy {
        uint64_t id;
        Vec3 middle; ///< Of its body, in the frame of its shape.
        Body::Role role;

        void validate(Validator& validator) const
        {
            validator.check(middle);
            validator.require(role <= Body::Role::Kinematic);
        }
    };

    /// What the host has done that neither the scene nor the run holds.
    struct Host {
        explicit Host(const Scene& scene = {});
        /// With the events that wait in the run.
        StateList list(Events& events);

        std::vector<TankMove> nudges;
        std::vector<Proxy> proxies;
        std::vector<Crater> waitingCraters; ///< They are dug after the next step.
        std::vector<CraterField> craters; ///< For each pond.
    };

    /// A scene that a state holds.
    struct SceneText {
        Scene scene;
        std::string text;
    };

    Run& run();
    EntityPtr find(const std::string& name) const;
    void change(Scene scene);
    void restart(const Scene& authored);
    void updateAdditions();
    bool mayBreakSomething(Vec3 position, float radius);
    /// Throws InputError unless the name is free.
    Entity hostObject(const char* type, const std::string& name, const Pose& pose) const;
    const Body& bodyNamed(const std::string& name);
    Vec3 middleOf(const Body& body) const;

    const std::string& textOf(const Scene& scene);
    Scene sceneOf(std::string_view text);
    void restoreRun(const Scene& scene, const CheckpointView& checkpoint, bool isVersion1);

    Pack m_pack;
    BakeCache& m_bakes;
    Scene m_authored; ///< The pack's, with what `set` has done.
    Scene m_scene;
    std::unique_ptr<Run> m_run;
    bool m_runIsBehind = false; ///< It has not been given `m_scene` yet.
    bool m_live = false;
    Host m_host;
    uint64_t m_edition = 0;

    // These spare a rollback most of its work.
    std::optional<uint64_t> m_packDigest;
    std::deque<SceneText> m_texts; ///< The most recent first.
    std::string m_undo;
    Derived m_derived;
};

} // namespace tw
