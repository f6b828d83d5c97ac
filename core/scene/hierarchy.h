#pragma once

#include "core/scene/model_instance.h"
#include "core/scene/scene.h"

#include <unordered_map>

namespace tw {

/// For bodies by name: the motion that has taken each from where it started.
using Drifts = std::map<std::string, Pose>;

/// When objects are placed. A body that has no drift stands where it starts.
struct Instant {
    double time = 0;
    Limit limit = Limit::After;
    const Drifts* drifts = nullptr;
};

/// Whether it is let go at its start, and from then on moves by itself.
bool isBody(const Entity& object);
/// Whether its shape is a part of the model that is its parent.
bool isPart(const Entity& object);

/// Which of a scene's objects is under which, and where that puts them. Objects are known by their
/// places in the scene's list. One whose parent is missing has none.
class Hierarchy {
public:
    static constexpr size_t none = SIZE_MAX;

    explicit Hierarchy(Scene scene);

    const Scene& scene() const { return m_scene; }
    size_t indexOf(std::string_view name) const;
    size_t parentOf(size_t object) const { return m_links[object].parent; }
    const std::vector<size_t>& childrenOf(size_t object) const { return m_links[object].children; }
    /// It, and then all that is under it.
    std::vector<size_t> familyOf(size_t object) const;
    /// Those of the named objects that are under no other of them, in the scene's order.
    std::vector<size_t> outermostOf(const std::vector<std::string>& names) const;
    /// The nearest body over it, or none.
    size_t carrierOf(size_t object) const;
    /// Whether anything but a group is over it. Otherwise a camera is in the world.
    bool ridesInTank(size_t object) const;
    /// Its own flag, or that of a group that it is in.
    bool inherits(size_t object, const char* flag) const;

    /// Null unless it is a model whose file could be read.
    const ModelInstance* modelOf(size_t object) const { return m_links[object].model.get(); }
    /// The node of its parent that its `part` names, or -1.
    int nodeOf(size_t object) const { return m_links[object].node; }

    const std::vector<size_t>& tracksOf(size_t object) const { return m_links[object].tracks; }
    /// With its tracks applied.
    Entity animated(size_t object, const Instant& instant) const;
    /// Whether anything over it moves it.
    bool isCarried(size_t object) const;
    /// Whether nothing is animated from it up to an object that is over it.
    bool isFixedTo(size_t object, size_t ancestor) const;
    /// Whether a step changes it, or moves anything over it, between two times.
    bool jumps(size_t object, double from, double to) const;

    // These are in the tank.
    /// The frame of its shape, and of its children. Its pivot lies at its position.
    Pose frameOf(size_t object, const Instant& instant) const;
    /// The frame that its position and rotation are in.
    Pose parentFrameOf(size_t object, const Instant& instant) const;

private:
    struct Link {
        size_t parent = none;
        std::vector<size_t> children{}, tracks{};
        std::shared_ptr<const ModelInstance> model{};
        int node = -1;
    };

    void setUpModel(size_t object);

    Scene m_scene;
    std::vector<Link> m_links;
    std::unordered_map<std::string_view, size_t> m_indices;
};

} // namespace tw
