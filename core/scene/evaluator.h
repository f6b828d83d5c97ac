#pragma once

#include "core/scene/hierarchy.h"
#include "core/scene/object_type.h"
#include "core/scene/scene.h"
#include "core/scene/tank_motion.h"

#include <mutex>

namespace tw {

/// Turns a scene into primitives, for any frame. Making one bakes what the scene needs.
class Evaluator {
public:
    using BakeSource = decltype(LoweringContext::bake);

    struct NamedProbe {
        std::string name;
        Probe probe;
        bool exists;
        uint64_t id = 0; ///< The identity of its object.
        bool isAwaited = false;
    };

    Evaluator(Scene scene, BakeSource bakes);
    /// The cache must outlive this. Throws InputError if the scene could not run in this memory.
    Evaluator(Scene scene, BakeCache& bakes);

    const Scene& scene() const { return m_scene; }
    const SceneSettings& timing() const { return m_timing; }
    const std::vector<Domain>& domains() const { return m_domains; }
    const TankMotion& tank() const { return m_tank; }
    void setTankMoves(const std::vector<TankMove>& moves) { m_tank = TankMotion(m_scene, moves); }

    /// For the step that leads to `frame`. That to frame 0 has no duration.
    StepInputs inputs(int frame, const History& history = {}) const;
    /// The bodies that anything rides on.
    const std::vector<Body>& carriers() const { return m_carriers; }
    /// Of what rides on which, as far as the water can tell.
    uint64_t ridersDigest() const;
    /// Whether anything waits for a probe.
    bool hasTriggers() const { return m_hasTriggers; }
    int prerollFrames() const { return m_timing.frameAt(m_timing.preroll); }
    /// For the step that ends so many frames before time 0. Everything stands as it does then.
    StepInputs prerollInputs(int before) const;
    /// Of all that the preroll depends on.
    uint64_t prerollDigest() const;
    BakePtr bake(uint64_t key, FunctionRef<Bake()> make) const { return m_bakes(key, make); }

    /// The same probes in the same order for every frame.
    std::vector<NamedProbe> probes(int frame, const History& history = {}) const;
    // A frame tells these its time, its bodies and what has fired. A time alone is as if the water
    // did nothing.
    Scenery scenery(const Frame& frame) const;
    Scenery scenery(double time) const { return scenery(frameAt(time)); }
    /// Of the camera with this name, or else of the first that exists then, hidden or not.
    std::optional<Viewpoint> viewpoint(const Frame& frame, std::string_view name = {}) const;
    Frame frameAt(double time) const
    {
        return {m_timing.frameAt(time), time, m_tank.poseAt(time), {}, {}, {}};
    }
    Drifts driftsOf(const std::vector<BodyPose>& bodies) const;
    /// Every object as it is when it first appears, in the scene's order.
    std::vector<Lowered> objectsAtTheirStart() const;
    const Lowered& atStart(size_t object) const { return m_objects[object].atStart; }

private:
    /// The scene's objects come first, in its order, and then the further pieces of its models.
    struct Object {
        size_t index; ///< In the hierarchy.
        EntityPtr entity;
        double start, stop;
        bool moves; ///< It has tracks, or is carried.
        const ModelInstance* model = nullptr;
        int node = -1;
        size_t piece = 0, pieces = 1;
        Lowered atStart{};
        uint32_t tint = 0; // How many objects before it pour a liquid.
        bool isGauged = false; // A probe measures the force on it.
        bool isAwaited = false;
        int stage = 0; // Earthworks are made in this order.
        bool isWelded = false; // Its solid is part of the body that it rides on.

        bool exists(double time) const { return start <= time && time < stop; }
        bool changes() const { return moves || atStart.changesByItself || atStart.movesByItself; }
    };

    /// The same scene after other firings. The last is kept.
    struct Sequel {
        std::mutex mutex;
        std::shared_ptr<const Evaluator> evaluator;
    };

    Evaluator(Scene scene, BakeSource bakes, std::vector<Firing> firings);
    std::shared_ptr<const Evaluator> after(const std::vector<Firing>& firings) const;
    void listObjects();
    Lowered lower(const Object& object, const Instant& instant, bool isDrawn = true,
                  const Land* land = nullptr) const;
    /// Gives what has been lowered its object's name and identity.
    void identify(Lowered& lowered, const Object& object) const;
    void mountRiders();
    /// Makes the solids that are fixed on a body part of its shape.
    void weld(Object& carrier, const std::vector<Object*>& riders) const;
    /// Lowers what follows the ground, and finds the sea's floor.
    void settleLand();
    /// Gives water that floods a tank the shape of the hollow that it is in.
    void flood(Object& water) const;
    /// Gives a joint its bodies, unless it names what is none.
    void tieJoint(Lowered& lowered, const Entity& entity) const;
    void addObjects(StepInputs& inputs, int frame, const std::vector<Ride>& rides) const;
    Drifts driftsOf(const std::vector<Ride>& rides, float fraction) const;
    bool jumps(const Object& object, double from, double to) const;
    /// Keeps them in the order of their objects' stages, of which `stages` is the list.
    static void addEarthwork(std::vector<Earthwork>& works, std::vector<int>& stages,
                             const Object& object, const Lowered& now);

    Scene m_scene;
    std::vector<Firing> m_firings;
    Hierarchy m_hierarchy; ///< Of the scene with its lifetimes settled.
    SceneSettings m_timing;
    TankMotion m_tank;
    BakeSource m_bakes;
    std::vector<Domain> m_domains;
    std::vector<Object> m_objects;
    std::map<std::string, size_t> m_bodies; ///< Their places among those, by name.
    std::vector<std::pair<double, Blast>> m_blasts;
    std::vector<Body> m_carriers;
    bool m_hasTriggers = false;
    std::shared_ptr<Sequel> m_sequel = std::make_shared<Sequel>();
};

} // namespace tw
