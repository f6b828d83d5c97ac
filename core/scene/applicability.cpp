#include "core/scene/applicability.h"

#include "core/scene/solver_type.h"

namespace tw {

Surroundings::Surroundings(const Scene& whole, const Entity& entity)
    : scene(whole)
{
    for (const EntityPtr& domain : scene.domains)
        domains.push_back(domain.get());
    if (std::find(domains.begin(), domains.end(), &entity) != domains.end())
        domains = {&entity};
}

bool Surroundings::has(Capability capability) const
{
    return std::any_of(domains.begin(), domains.end(),
                       [&](const Entity* domain) { return solverOf(*domain).has(capability); });
}

Condition needs(Capability capability, const char* reason)
{
    return {reason, [capability](const Entity&, const Surroundings& surroundings) {
                return surroundings.has(capability);
            }};
}

Condition whenKeyIs(const char* key, std::vector<Value> values, const char* reason)
{
    return {reason, [key, values = std::move(values)](const Entity& entity, const Surroundings&) {
                return std::find(values.begin(), values.end(), entity.get(key)) != values.end();
            }};
}

Condition nowhere(const char* reason)
{
    return {reason, [](const Entity&, const Surroundings&) { return false; }};
}

Condition wallsCanDrag()
{
    const auto holds = [](const Entity&, const Surroundings& surroundings) {
        const auto isViscous = [](const auto& entity) {
            return (entity->is(Trait::Domain) || entity->is(Trait::HasMaterial))
                   && std::get<double>(entity->get("viscosity")) > 0;
        };
        const std::vector<EntityPtr>& objects = surroundings.scene.objects;
        return std::any_of(
            surroundings.domains.begin(), surroundings.domains.end(), [&](const Entity* domain) {
                const SolverType& solver = solverOf(*domain);
                return solver.has(Capability::SkinFriction)
                       || (solver.has(Capability::ViscousWalls) && isViscous(domain))
                       || (solver.has(Capability::Materials)
                           && std::any_of(objects.begin(), objects.end(), isViscous));
            });
    };
    return {"Walls do not drag on a pond, or on a 2D fluid that has no viscosity.", holds};
}

Condition namesProbe(const char* key)
{
    return {"It must name a probe.", [key](const Entity& entity, const Surroundings& surroundings) {
                const EntityPtr named = entity.text(key).empty()
                                            ? nullptr
                                            : surroundings.scene.find(entity.text(key));
                return entity.text(key).empty() || (named && named->is(Trait::Probe));
            }};
}

Condition hasSomethingToPlay()
{
    return {"It has no keys to play.", [](const Entity& entity, const Surroundings& surroundings) {
                const std::vector<Track>& tracks = surroundings.scene.tracks;
                return entity.is(Trait::Group) || entity.is(Trait::Model)
                       || std::any_of(tracks.begin(), tracks.end(), [&](const Track& track) {
                              return track.target == entity.name;
                          });
            }};
}

Condition isUnderModel()
{
    return {"Only what has a model as its parent can name a part.",
            [](const Entity& entity, const Surroundings& surroundings) {
                const EntityPtr parent = entity.text("parent").empty()
                                             ? nullptr
                                             : surroundings.scene.find(entity.text("parent"));
                return parent && parent->is(Trait::Model);
            }};
}

const char* whyUnused(const Entity& entity, const Property& property,
                      const Surroundings& surroundings)
{
    for (const Condition& condition : property.conditions)
        if (!condition.holds(entity, surroundings))
            return condition.reason;
    return nullptr;
}

std::vector<UnusedKeys> unusedKeys(const Entity& entity, const Surroundings& surroundings)
{
    std::vector<UnusedKeys> unused;
    const auto note = [&](const std::string& key, const char* reason) {
        const auto same = std::find_if(unused.begin(), unused.end(), [&](const UnusedKeys& group) {
            return std::string_view(group.reason) == reason;
        });
        (same != unused.end() ? *same : unused.emplace_back(UnusedKeys{reason, {}}))
            .keys.push_back(key);
    };
    for (const Property& property : entity.kind->properties) {
        const bool isSet
            = !property.conditions.empty()
              && (entity.get(property.key) != entity.fallback(property.key)
                  || (property.animates && surroundings.scene.trackOf(entity.name, property.key)));
        if (const char* reason = isSet ? whyUnused(entity, property, surroundings) : nullptr)
            note(property.key, reason);
    }
    for (const auto& entry : entity.values)
        if (!entity.kind->find(entry.first))
            note(entry.first, ofAnotherSolver);
    return unused;
}

Entity withoutUnusedKeys(Entity entity, const Scene& scene)
{
    for (const UnusedKeys& group : unusedKeys(entity, {scene, entity}))
        for (const std::string& key : group.keys)
            entity.values.erase(key);
    return entity;
}

} // namespace tw
