#pragma once

#include "core/scene/scene.h"
#include "core/sim/domain.h"

// Where each key has an effect. The property tables declare it as conditions, and the inspector,
// the problems and the reference follow from those.

namespace tw {

/// What a condition can depend on besides its entity's own keys.
struct Surroundings {
    /// For an entity that may meet any domain of the scene. A domain meets only itself.
    Surroundings(const Scene& whole, const Entity& entity);

    /// Whether the solver of any of the domains has it.
    bool has(Capability capability) const;

    const Scene& scene;
    std::vector<const Entity*> domains;
};

Condition needs(Capability capability, const char* reason);
/// That another key of the same entity has one of these values.
Condition whenKeyIs(const char* key, std::vector<Value> values, const char* reason);
/// For a key that a type has only because all objects do.
Condition nowhere(const char* reason);
/// That walls can drag on the fluid of some domain.
Condition wallsCanDrag();
/// That a key is empty or names a probe.
Condition namesProbe(const char* key);
Condition isUnderModel();
Condition hasSomethingToPlay();

/// Why the key does nothing, or null if it applies.
const char* whyUnused(const Entity& entity, const Property& property,
                      const Surroundings& surroundings);

/// The reason for a key that a domain has kept from another solver.
constexpr const char* ofAnotherSolver = "Only another solver has such a setting.";

struct UnusedKeys {
    const char* reason;
    std::vector<std::string> keys;
};

/// Those that are animated, or differ from their defaults, and yet do nothing.
std::vector<UnusedKeys> unusedKeys(const Entity& entity, const Surroundings& surroundings);

/// For tools, which give a new object the same keys in any scene.
Entity withoutUnusedKeys(Entity entity, const Scene& scene);

} // namespace tw
