#pragma once

#include "core/geometry/import.h"
#include "core/scene/entity.h"
#include "core/scene/track.h"
#include "core/sim/frame.h"
#include "core/sim/look.h"

namespace tw {

struct SceneSettings : Look {
    std::string name = "Untitled";
    double duration = 10, rate = 60, gravity = 9.81, preroll = 0;

    /// See StepInputs::gravity.
    float throwingGravity() const
    {
        return gravity == 0 ? standardGravity : float(std::abs(gravity));
    }
    /// The last frame's number. Frame 0 is at time 0.
    int lastFrame() const { return std::max(1, frameAt(duration)); }
    int frameAt(double time) const { return int(std::floor(time * rate + 0.5)); }
    double timeOf(int frame) const { return frame / rate; }
};

struct TankSettings {
    Triple position{}, rotation{}, acceleration{};
};

/// These two are also the names by which tracks and `--set` know them.
const Kind& sceneKind();
const Kind& tankKind();

/// An immutable value. Copies share their entities, so a copy is cheap, any thread may read one,
/// and undo is only keeping the old one. Edits are the free functions in edits.h.
struct Scene {
    EntityPtr settings = std::make_shared<Entity>(Entity{&sceneKind(), sceneKind().name});
    EntityPtr tank = std::make_shared<Entity>(Entity{&tankKind(), tankKind().name});
    std::vector<EntityPtr> domains{}, objects{};
    std::vector<Track> tracks{};
    Imports
        imports{}; ///< They follow from the files that it names, so are neither saved nor compared.

    bool operator==(const Scene& other) const;

    SceneSettings timing() const { return settings->read<SceneSettings>(); }
    /// The settings, the tank, the domains and the objects.
    std::vector<EntityPtr> entities() const;
    /// Null if there is none.
    EntityPtr find(std::string_view name) const;
    const Track* trackOf(std::string_view target, std::string_view property) const;
    /// With its track, if it has one, applied.
    Value valueAt(const Entity& entity, std::string_view key, double time) const;
};

} // namespace tw
