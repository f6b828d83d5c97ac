#include "core/scene/edits.h"

#include <set>

#include "core/scene/hierarchy.h"
#include "core/scene/solver_type.h"

namespace tw {
namespace {

EntityPtr& slotOf(Scene& scene, std::string_view name)
{
    for (std::vector<EntityPtr>* group : {&scene.domains, &scene.objects})
        for (EntityPtr& entity : *group)
            if (entity->name == name)
                return entity;
    return name == scene.tank->name ? scene.tank : scene.settings;
}

template <class Change>
void change(EntityPtr& slot, Change apply)
{
    auto changed = std::make_shared<Entity>(*slot);
    apply(*changed);
    slot = std::move(changed);
}

} // namespace

Scene withValue(Scene scene, std::string_view name, const std::string& key, const Value& value)
{
    EntityPtr& slot = slotOf(scene, name);
    if (slot->get(key) == value)
        return scene;
    change(slot, [&](Entity& entity) {
        if (value == entity.fallback(key))
            entity.values.erase(key);
        else
            entity.values[key] = value;
        // Whoever picks a preset wants all of it.
        if (key == entity.kind->presetKey)
            for (const auto& preset : entity.kind->presets)
                for (const auto& entry : preset.second)
                    entity.values.erase(entry.first);
    });
    return scene;
}

Scene withValueAt(Scene scene, std::string_view name, const std::string& key, const Value& value,
                  double time)
{
    return scene.trackOf(name, key) ? withKey(std::move(scene), name, key, time, value)
                                    : withValue(std::move(scene), name, key, value);
}

Scene withKey(Scene scene, std::string_view name, const std::string& property, double time,
              const Value& value)
{
    const Track* track = scene.trackOf(name, property);
    if (!track)
        track = &scene.tracks.emplace_back(Track{std::string(name), property, {}});
    std::vector<Key>& keys = scene.tracks[size_t(track - scene.tracks.data())].keys;
    const auto next = std::partition_point(
        keys.begin(), keys.end(), [&](const Key& key) { return key.time < time - sameTime; });
    if (next != keys.end() && next->time <= time + sameTime)
        next->value = value;
    else
        keys.insert(next,
                    {time, value, next == keys.begin() ? Ease::Smooth : std::prev(next)->ease});
    return scene;
}

Scene withoutKey(Scene scene, std::string_view name, const std::string& property, double time)
{
    const Track* track = scene.trackOf(name, property);
    const Key* key = track ? track->keyAt(time) : nullptr;
    if (!key)
        return scene;
    const auto place = scene.tracks.begin() + (track - scene.tracks.data());
    const Value value = key->value;
    place->keys.erase(place->keys.begin() + (key - track->keys.data()));
    if (!place->keys.empty())
        return scene;
    scene.tracks.erase(place);
    return withValue(std::move(scene), name, property, value);
}

Scene withoutValue(Scene scene, std::string_view name, const std::string& key)
{
    change(slotOf(scene, name), [&](Entity& entity) { entity.values.erase(key); });
    return withoutTrack(std::move(scene), name, key);
}

Scene withoutTrack(Scene scene, std::string_view name, const std::string& key)
{
    std::erase_if(scene.tracks, [&](const Track& track) {
        return track.target == name && track.property == key;
    });
    return scene;
}

Scene renamed(Scene scene, std::string_view name, const std::string& newName)
{
    const std::string oldName(name);
    change(slotOf(scene, oldName), [&](Entity& entity) {
        entity.keptIdentity = entity.identity();
        entity.name = newName;
    });
    for (Track& track : scene.tracks)
        if (track.target == oldName)
            track.target = newName;
    for (std::vector<EntityPtr>* group : {&scene.domains, &scene.objects})
        for (EntityPtr& entity : *group)
            entity = withReferences(entity, {{oldName, newName}});
    return scene;
}

EntityPtr withReferences(EntityPtr entity, const std::map<std::string, std::string>& newNames)
{
    for (const Property& property : entity->kind->properties)
        if (const auto found
            = property.isReference ? newNames.find(entity->text(property.key)) : newNames.end();
            found != newNames.end()) {
            const auto changed = std::make_shared<Entity>(*entity);
            changed->values[property.key] = found->second;
            entity = changed;
        }
    return entity;
}

Scene withPaths(Scene scene, const std::function<std::string(const std::string&)>& change)
{
    const auto changePaths = [&](EntityPtr& entity) {
        for (const std::string& key : entity->pathKeys())
            if (const Value path = change(entity->get<std::string>(key));
                path != entity->get(key)) {
                auto changed = std::make_shared<Entity>(*entity);
                changed->values[key] = path;
                entity = changed;
            }
    };
    changePaths(scene.settings);
    std::for_each(scene.objects.begin(), scene.objects.end(), changePaths);
    return scene;
}

Scene withObject(Scene scene, Entity object)
{
    object.name = freeName(scene, object.name.empty() ? object.kind->label : object.name);
    // Another may have had this name before it was renamed.
    object.keptIdentity = 0;
    const auto isTwin = [&](const EntityPtr& other) {
        return other->keptIdentity != 0 && other->keptIdentity == object.identity();
    };
    while (std::any_of(scene.objects.begin(), scene.objects.end(), isTwin))
        object.keptIdentity = scramble(object.identity());
    scene.objects.push_back(std::make_shared<Entity>(std::move(object)));
    return scene;
}

Scene without(Scene scene, const std::vector<std::string>& names)
{
    std::set<std::string> gone(names.begin(), names.end());
    gone.erase(scene.tank->name);
    const Hierarchy hierarchy(scene);
    for (const size_t object : hierarchy.outermostOf(names))
        for (const size_t member : hierarchy.familyOf(object))
            gone.insert(scene.objects[member]->name);
    for (std::vector<EntityPtr>* group : {&scene.domains, &scene.objects})
        std::erase_if(*group,
                      [&](const EntityPtr& entity) { return gone.count(entity->name) > 0; });
    std::erase_if(scene.tracks, [&](const Track& track) { return gone.count(track.target) > 0; });
    return scene;
}

std::string freeName(const Scene& scene, const std::string& wanted)
{
    if (!scene.find(wanted))
        return wanted;
    std::set<std::string_view> taken;
    for (const EntityPtr& entity : scene.entities())
        taken.insert(entity->name);
    const size_t beforeDigits = wanted.find_last_not_of("0123456789");
    const bool numbered = beforeDigits != std::string::npos && wanted[beforeDigits] == ' ';
    const std::string stem = numbered ? wanted.substr(0, beforeDigits) : wanted;
    for (int number = 2;; ++number)
        if (std::string name = stem + ' ' + std::to_string(number); taken.count(name) == 0)
            return name;
}

Scene asReopened(Scene scene)
{
    for (EntityPtr& object : scene.objects)
        if (object->keptIdentity != 0)
            change(object, [](Entity& entity) { entity.keptIdentity = 0; });
    return scene;
}

Scene coarsened(Scene scene)
{
    constexpr float leastCells = 8; // Across any domain. Below that it is quick already.
    for (const EntityPtr& domain : scene.domains)
        if (const GridBox box = gridOf(*domain);
            smallest(box.cells.toVec3() + Vec3::unit(box.flatAxis) * leastCells) < leastCells)
            return scene;
    for (EntityPtr& domain : scene.domains)
        change(domain,
               [](Entity& entity) { entity.values["cell"] = 2 * entity.get<double>("cell"); });
    return scene;
}

} // namespace tw
