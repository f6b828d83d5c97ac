#include "core/scene/validation.h"

#include "core/base/wording.h"
#include "core/scene/object_type.h"
#include "core/scene/solver_type.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace tw {
namespace {

constexpr double mostCells = 256.0 * 256 * 256;

void checkGrids(const Scene& scene)
{
    if (scene.domains.empty())
        throw InputError(Wording::tr(
            "a scene needs at least one domain, such as \"domains\": [{\"solver\": \"flip\"}]"));
    double total = 0;
    for (const EntityPtr& domain : scene.domains) {
        const GridBox box = gridOf(*domain);
        const Int3 cells = box.cells;
        const std::string grid
            = Wording::tr("%1 x %2 x %3 cells", {std::to_string(cells.x), std::to_string(cells.y),
                                                 std::to_string(cells.z)});
        if (smallest(cells.toVec3()) < 1)
            throw InputError(
                placeOf(*domain) + ": "
                + Wording::tr("%1 hold no water; make \"cell\" smaller or \"size\" larger",
                              {grid}));
        // Rows are padded, so a sliver of a domain costs more than its cells.
        double padded = 1;
        for (int axis = 0; axis < 3; ++axis)
            padded *= axis == box.flatAxis ? 1 : std::max(cells[axis], axis == 0 ? 8 : 4);
        total += padded;
        if (total > mostCells)
            throw InputError(
                placeOf(*domain) + ": "
                + Wording::tr("with its %1 the scene has more than the limit of 256 x 256 x 256, "
                              "or 4096 x 4096; make \"cell\" larger or \"size\" smaller",
                              {grid}));
    }
}

void checkKeys(const Track& track, const Entity& target)
{
    const Property& property = animatedProperty(target, track.property);
    if (track.property == "size" && target.is(Trait::Shaped)
        && target.get<std::string>("shape") == "mesh")
        throw InputError(
            Wording::tr("the size of a mesh cannot be animated, since each size needs a new bake"));
    if (track.property == "size" && isPainted(target) && !target.get<std::string>("file").empty())
        throw InputError(Wording::tr(
            "the size of a picture cannot be animated, since each size needs a new bake"));
    if (track.keys.empty())
        throw InputError(Wording::tr("it has no keys"));
    const bool movesTank = target.kind == &tankKind() && track.property != "acceleration";
    for (size_t i = 0; i < track.keys.size(); ++i) {
        const Key& key = track.keys[i];
        at(Wording::tr("key %1", {std::to_string(i + 1)}), [&] {
            property.check(key.value);
            for (const std::optional<Triple>& tangent : {key.in, key.out})
                if (tangent && !(length(toVec3(*tangent)) <= 1e12f))
                    throw InputError(Wording::tr("its tangents must be below 1e12"));
            if (std::abs(key.time) > 1e6)
                throw InputError(Wording::tr("its time must be within a million seconds"));
            if (i > 0 && key.time < track.keys[i - 1].time + 1e-6)
                throw InputError(Wording::tr("its time, %1, is not after that of the key before it",
                                             {numberText(key.time)}));
            if (movesTank && key.ease == Ease::Step)
                throw InputError(Wording::tr("a \"step\" would move the tank in no time, with "
                                             "infinite force; use \"linear\" or \"smooth\""));
        });
    }
}

void checkParents(const Scene& scene,
                  const std::unordered_map<std::string_view, const Entity*>& byName)
{
    constexpr int deepest = 100;
    for (const EntityPtr& object : scene.objects) {
        int depth = 0;
        for (const Entity* over = object.get(); !over->text("parent").empty();) {
            const auto fail = [&](const Entity& culprit, const std::string& cause) {
                throw InputError(placeOf(culprit, "parent") + ": " + cause);
            };
            const std::string& name = over->text("parent");
            const auto parent = byName.find(name);
            if (parent == byName.end() || !parent->second->is(Trait::Object)) {
                std::vector<std::string> names;
                for (const EntityPtr& other : scene.objects)
                    if (other.get() != over)
                        names.push_back(other->name);
                fail(*over, Wording::tr("no object is named %1", {inQuotes(name)})
                                + suggestion(name, names));
            }
            over = parent->second;
            if (over == object.get())
                fail(*object, Wording::tr("%1 would be under itself", {inQuotes(object->name)}));
            if (++depth > deepest)
                fail(*object,
                     Wording::tr(
                         "its parents go round in a circle, or beyond the limit of 100 levels"));
        }
    }
}

} // namespace

std::string placeOf(const Entity& entity)
{
    if (entity.kind == &sceneKind() || entity.kind == &tankKind())
        return entity.kind->name;
    return (entity.is(Trait::Domain) ? Wording::tr("domain") : entity.kind->name) + ' '
           + inQuotes(entity.name);
}

std::string placeOfKey(std::string_view key)
{
    return Wording::tr("key %1", {inQuotes(key)});
}

std::string placeOf(const Entity& entity, std::string_view key)
{
    return placeOf(entity) + ", " + placeOfKey(key);
}

const Property& animatedProperty(const Entity& target, const std::string& key)
{
    const Property* property = target.kind->find(key);
    if (!property)
        throw InputError(Wording::tr("%1 has no property %2", {placeOf(target), inQuotes(key)})
                         + suggestion(key, target.kind->keys()));
    if (!property->animates)
        throw InputError(
            Wording::tr("%1 of %2 cannot be animated", {inQuotes(key), placeOf(target)}));
    return *property;
}

void checkCounts(size_t domains, size_t objects)
{
    if (domains > 256)
        throw InputError(Wording::tr(
            "the scene has more than the limit of 256 domains; join some, or split the scene"));
    if (objects > 100000)
        throw InputError(Wording::tr("the scene has more than the limit of 100000 objects; remove "
                                     "some, or split the scene"));
}

void validate(const Scene& scene, const Scene& checked)
{
    checkCounts(scene.domains.size(), scene.objects.size());
    const std::vector<EntityPtr> old = checked.entities();
    const std::unordered_set<EntityPtr> known(old.begin(), old.end());
    std::unordered_map<std::string_view, const Entity*> byName;
    for (const EntityPtr& entity : scene.entities()) {
        if (entity->name.empty())
            throw InputError(placeOf(*entity) + ": " + Wording::tr("a name cannot be empty"));
        if (const auto [first, added] = byName.emplace(entity->name, entity.get()); !added)
            throw InputError(
                placeOf(*entity) + ": "
                + Wording::tr("that name is taken by the %1", {placeOf(*first->second)}));
        if (known.count(entity) > 0)
            continue;
        for (const auto& entry : entity->values)
            if (const Property* property = entity->kind->find(entry.first))
                at(placeOf(*entity, entry.first), [&] { property->check(entry.second); });
    }
    checkGrids(scene);
    checkParents(scene, byName);

    std::set<std::pair<std::string_view, std::string_view>> animated;
    for (const Track& track : scene.tracks) {
        at(Wording::tr("track of %1", {inQuotes(track.target + '.' + track.property)}), [&] {
            const auto target = byName.find(track.target);
            if (target == byName.end())
                throw InputError(Wording::tr("nothing has that name"));
            if (!animated.emplace(track.target, track.property).second)
                throw InputError(Wording::tr("that property has another track already"));
            checkKeys(track, *target->second);
        });
    }
}

} // namespace tw
