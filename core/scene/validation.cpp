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
        throw InputError(
            R"(a scene needs at least one domain, such as "domains": [{"solver": "flip"}])");
    double total = 0;
    for (const EntityPtr& domain : scene.domains) {
        const GridBox box = gridOf(*domain);
        const Int3 cells = box.cells;
        const std::string grid = std::to_string(cells.x) + " x " + std::to_string(cells.y) + " x "
                                 + std::to_string(cells.z) + " cells";
        if (smallest(cells.toVec3()) < 1)
            throw InputError(placeOf(*domain) + ": " + grid
                             + R"( hold no water; make "cell" smaller or "size" larger)");
        // Rows are padded, so a sliver of a domain costs more than its cells.
        double padded = 1;
        for (int axis = 0; axis < 3; ++axis)
            padded *= axis == box.flatAxis ? 1 : std::max(cells[axis], axis == 0 ? 8 : 4);
        total += padded;
        if (total > mostCells)
            throw InputError(
                placeOf(*domain) + ": with its " + grid
                + R"( the scene has more than the limit of 256 x 256 x 256, or 4096 x 4096; make "cell" larger or "size" smaller)");
    }
}

void checkKeys(const Track& track, const Entity& target)
{
    const Property& property = animatedProperty(target, track.property);
    if (track.property == "size" && target.is(Trait::Shaped)
        && target.get<std::string>("shape") == "mesh")
        throw InputError("the size of a mesh cannot be animated, since each size needs a new bake");
    if (track.property == "size" && isPainted(target) && !target.get<std::string>("file").empty())
        throw InputError(
            "the size of a picture cannot be animated, since each size needs a new bake");
    if (track.keys.empty())
        throw InputError("it has no keys");
    const bool movesTank = target.kind == &tankKind() && track.property != "acceleration";
    for (size_t i = 0; i < track.keys.size(); ++i) {
        const Key& key = track.keys[i];
        at("key " + std::to_string(i + 1), [&] {
            property.check(key.value);
            if (std::abs(key.time) > 1e6)
                throw InputError("its time must be within a million seconds");
            if (i > 0 && key.time < track.keys[i - 1].time + 1e-6)
                throw InputError("its time, " + numberText(key.time)
                                 + ", is not after that of the key before it");
            if (movesTank && key.ease == Ease::Step)
                throw InputError(
                    R"(a "step" would move the tank in no time, with infinite force; use "linear" or "smooth")");
        });
    }
}

} // namespace

std::string placeOf(const Entity& entity)
{
    if (entity.kind == &sceneKind() || entity.kind == &tankKind())
        return entity.kind->name;
    return (entity.is(Trait::Domain) ? "domain" : entity.kind->name) + ' ' + inQuotes(entity.name);
}

const Property& animatedProperty(const Entity& target, const std::string& key)
{
    const Property* property = target.kind->find(key);
    if (!property)
        throw InputError(placeOf(target) + " has no property " + inQuotes(key)
                         + suggestion(key, target.kind->keys()));
    if (!property->animates)
        throw InputError(inQuotes(key) + " of " + placeOf(target) + " cannot be animated");
    return *property;
}

void checkCounts(size_t domains, size_t objects)
{
    if (domains > 256)
        throw InputError(
            "the scene has more than the limit of 256 domains; join some, or split the scene");
    if (objects > 100000)
        throw InputError(
            "the scene has more than the limit of 100000 objects; remove some, or split the scene");
}

void validate(const Scene& scene, const Scene& checked)
{
    checkCounts(scene.domains.size(), scene.objects.size());
    const std::vector<EntityPtr> old = checked.entities();
    const std::unordered_set<EntityPtr> known(old.begin(), old.end());
    std::unordered_map<std::string_view, const Entity*> byName;
    for (const EntityPtr& entity : scene.entities()) {
        if (entity->name.empty())
            throw InputError(placeOf(*entity) + ": a name cannot be empty");
        if (const auto [first, added] = byName.emplace(entity->name, entity.get()); !added)
            throw InputError(placeOf(*entity) + ": that name is taken by the "
                             + placeOf(*first->second));
        if (known.count(entity) > 0)
            continue;
        for (const auto& entry : entity->values)
            if (const Property* property = entity->kind->find(entry.first))
                at(placeOf(*entity) + ", key " + inQuotes(entry.first),
                   [&] { property->check(entry.second); });
    }
    checkGrids(scene);

    std::set<std::pair<std::string_view, std::string_view>> animated;
    for (const Track& track : scene.tracks) {
        at("track of " + inQuotes(track.target + '.' + track.property), [&] {
            const auto target = byName.find(track.target);
            if (target == byName.end())
                throw InputError("nothing has that name");
            if (!animated.emplace(track.target, track.property).second)
                throw InputError("that property has another track already");
            checkKeys(track, *target->second);
        });
    }
}

} // namespace tw
