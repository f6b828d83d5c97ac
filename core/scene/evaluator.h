#pragma once

#include "core/scene/object_type.h"
#include "core/scene/scene.h"
#include "core/scene/tank_motion.h"

namespace tw {

/// Turns a scene into primitives, for any frame. Making one bakes what the scene needs.
class Evaluator {
public:
    using BakeSource = decltype(LoweringContext::bake);

    struct NamedProbe {
        std::string name;
        Probe probe;
        bool exists;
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
    StepInputs inputs(int frame) const;
    int prerollFrames() const { return m_timing.frameAt(m_timing.preroll); }
    /// For the step that ends so many frames before time 0. Everything stands as it does then.
    StepInputs prerollInputs(int before) const;
    /// Of all that the preroll depends on.
    uint64_t prerollDigest() const;
    BakePtr bake(uint64_t key, FunctionRef<Bake()> make) const { return m_bakes(key, make); }

    /// The same probes in the same order for every frame.
    std::vector<NamedProbe> probes(int frame) const;
    Scenery scenery(double time) const;
    /// Of the camera with this name, or else of the first that exists then, hidden or not.
    std::optional<Viewpoint> viewpoint(double time, std::string_view name = {}) const;
    /// Every object as it is when it first appears, in the scene's order.
    std::vector<Lowered> objectsAtTheirStart() const;
    const Lowered& atStart(size_t object) const { return m_objects[object].atStart; }

private:
    struct Object {
        EntityPtr entity;
        std::vector<size_t> tracks;
        double start, stop;
        Lowered atStart;
        uint32_t tint = 0; // How many objects before it pour a liquid.
        bool isGauged = false; // A probe measures the force on it.
        int stage = 0; // Earthworks are made in this order.

        bool exists(double time) const { return start <= time && time < stop; }
        bool changes() const { return !tracks.empty() || atStart.changesByItself; }
    };

    Lowered lower(const Object& object, double time, Limit limit = Limit::After,
                  const Land* land = nullptr) const;
    /// Lowers what follows the ground, and finds the sea's floor.
    void settleLand();
    /// Gives a joint its bodies, unless it names what is none.
    void tieJoint(Lowered& lowered, const Entity& entity) const;
    /// Whether a step key changes it between two times.
    bool jumps(const Object& object, double from, double to) const;
    /// Keeps them in the order of their objects' stages, of which `stages` is the list.
    static void addEarthwork(std::vector<Earthwork>& works, std::vector<int>& stages,
                             const Object& object, const Lowered& now);

    Scene m_scene;
    SceneSettings m_timing;
    TankMotion m_tank;
    BakeSource m_bakes;
    std::vector<Domain> m_domains;
    std::vector<Object> m_objects;
    std::map<std::string, size_t> m_bodies; ///< Their places among those, by name.
    std::vector<std::pair<double, Blast>> m_blasts;
};

} // namespace tw
