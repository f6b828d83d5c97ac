#include "core/base/wording.h"
#include "core/scene/scene_json.h"
#include "core/scene/validation.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tw {
namespace {

template <class T>
T readKey(const Json& object, const char* key)
{
    const Json& json = requiredKey(object, key);
    return at(placeOfKey(key), [&] { return fromJson<T>(json); });
}

size_t readChoice(const Json& object, const char* key, const std::vector<std::string>& names)
{
    const auto text = readKey<std::string>(object, key);
    const auto found = std::find(names.begin(), names.end(), lowerCase(text));
    if (found == names.end())
        throw InputError(Wording::tr("unknown %1 %2", {std::string(key), inQuotes(text)})
                         + suggestion(text, names));
    return size_t(found - names.begin());
}

Value propertyValue(const Json& json, const Property& property)
{
    const Value value = valueFromJson(json, property.fallback);
    return property.choices.empty() ? value : lowerCase(std::get<std::string>(value));
}

// Reads the keys of any of `kinds`. `otherKeys` are allowed too, and left to the caller.
void readValues(Entity& entity, const Json& json, const std::vector<const Kind*>& kinds,
                std::vector<std::string> otherKeys)
{
    for (const Kind* kind : kinds)
        for (const Property& property : kind->properties)
            otherKeys.push_back(property.key);
    at(placeOf(entity), [&] { expectObject(json, otherKeys); });
    for (const Kind* kind : kinds) {
        for (const Property& property : kind->properties) {
            if (!json.contains(property.key))
                continue;
            Value value = at(placeOf(entity, property.key),
                             [&] { return propertyValue(json[property.key], property); });
            entity.values.emplace(property.key, std::move(value));
        }
    }
}

// Names the entities that have none, after their kind.
class Namer {
public:
    explicit Namer(const Json& scene)
    {
        for (const char* group : {"domains", "objects"})
            if (scene.contains(group))
                for (const Json& item : scene[group])
                    if (item.contains("name") && item["name"].is_string())
                        m_taken.insert(item["name"].get<std::string>());
    }

    std::string next(const std::string& stem)
    {
        for (int& count = m_counts[stem];;) {
            std::string name = ++count == 1 ? stem : stem + ' ' + std::to_string(count);
            if (m_taken.count(name) == 0)
                return name;
        }
    }

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_counts;
};

struct Group {
    const char* key;
    std::string noun;
    const char* kindKey;
    std::vector<const Kind*> kinds;
    bool keepsOtherKindsKeys;
};

std::vector<EntityPtr> readGroup(const Json& scene, const Group& group, Namer& namer)
{
    std::vector<EntityPtr> entities;
    if (!scene.contains(group.key))
        return entities;
    std::vector<std::string> kindNames;
    kindNames.reserve(group.kinds.size());
    for (const Kind* kind : group.kinds)
        kindNames.push_back(kind->name);
    at(placeOfKey(group.key), [&] { expectArray(scene[group.key]); });
    for (const Json& json : scene[group.key]) {
        auto entity = std::make_shared<Entity>();
        std::string place = group.noun + ' ' + std::to_string(entities.size() + 1);
        if (json.contains("name")) {
            entity->name = at(place, [&] { return readKey<std::string>(json, "name"); });
            place = group.noun + ' ' + inQuotes(entity->name);
        }
        entity->kind
            = group.kinds[at(place, [&] { return readChoice(json, group.kindKey, kindNames); })];
        if (!json.contains("name"))
            entity->name = namer.next(entity->kind->label);
        std::vector<const Kind*> kinds{entity->kind};
        if (group.keepsOtherKindsKeys)
            std::copy_if(group.kinds.begin(), group.kinds.end(), std::back_inserter(kinds),
                         [&](const Kind* kind) { return kind != entity->kind; });
        readValues(*entity, json, kinds, {"name", group.kindKey});
        entities.push_back(std::move(entity));
    }
    return entities;
}

std::vector<EntityPtr> readObjects(const Json& scene, const Catalogue& catalogue, Namer& namer)
{
    return readGroup(scene,
                     {"objects",
                      Wording::tr("object"),
                      "type",
                      {catalogue.objects.begin(), catalogue.objects.end()},
                      false},
                     namer);
}

Track readHeading(const Json& json)
{
    expectObject(json, {"target", "property", "loop", "keys"});
    return {readKey<std::string>(json, "target"),
            readKey<std::string>(json, "property"),
            {},
            json.contains("loop") && readKey<bool>(json, "loop")};
}

// Their values have the type of `like` or, without that, of the first.
void readKeys(Track& track, const Json& json, const Value* like)
{
    at(placeOfKey("keys"), [&] { expectArray(requiredKey(json, "keys")); });
    for (const Json& key : json["keys"]) {
        at(Wording::tr("key %1", {std::to_string(track.keys.size() + 1)}), [&] {
            expectObject(key, {"time", "value", "ease", "in", "out"});
            const Value type = like                                   ? *like
                               : !track.keys.empty()                  ? track.keys.front().value
                               : requiredKey(key, "value").is_array() ? Value(Triple{})
                                                                      : Value(0.0);
            const auto valueOf = [&](const char* name) {
                const Json& value = requiredKey(key, name);
                return at(inQuotes(name), [&] { return valueFromJson(value, type); });
            };
            const auto tangent = [&](const char* name) {
                return key.contains(name) ? std::optional(componentsOf(valueOf(name)))
                                          : std::nullopt;
            };
            track.keys.push_back(
                {key.contains("time") ? readKey<double>(key, "time") : 0, valueOf("value"),
                 key.contains("ease") ? Ease(readChoice(key, "ease", easeNames())) : Ease::Smooth,
                 tangent("in"), tangent("out")});
        });
    }
}

Track readTrack(const Json& json, const std::map<std::string, EntityPtr>& entities)
{
    Track track = readHeading(json);
    const auto target = entities.find(track.target);
    if (target == entities.end()) {
        std::vector<std::string> names;
        names.reserve(entities.size());
        for (const auto& entry : entities)
            names.push_back(entry.first);
        throw InputError(Wording::tr("nothing is named %1", {inQuotes(track.target)})
                         + suggestion(track.target, names));
    }
    const Property& property = animatedProperty(*target->second, track.property);
    readKeys(track, json, &property.fallback);
    return track;
}

void checkFormat(const Json& json)
{
    if (!json.contains("format") || !json["format"].is_string()
        || lowerCase(json["format"].get<std::string>()) != sceneFormat)
        throw InputError(Wording::tr("this is not a Tidewright scene: it lacks \"format\": %1",
                                     {inQuotes(sceneFormat)}));
    const auto version = readKey<double>(json, "version");
    if (version > sceneVersion)
        throw InputError(Wording::tr("the scene is of version %1, and this Tidewright reads up to "
                                     "%2; open it with a newer one",
                                     {numberText(version), std::to_string(sceneVersion)}));
    if (version != sceneVersion)
        throw InputError(
            Wording::tr("key \"version\": there is no version %1", {numberText(version)}));
}

} // namespace

Scene sceneFromJson(const Json& json, const Catalogue& catalogue)
{
    checkFormat(json);
    Scene scene;
    auto settings = std::make_shared<Entity>(*scene.settings),
         tank = std::make_shared<Entity>(*scene.tank);
    readValues(*settings, json, {settings->kind},
               {"format", "version", "tank", "domains", "objects", "tracks"});
    if (json.contains("tank"))
        readValues(*tank, json["tank"], {tank->kind}, {});
    scene.settings = settings;
    scene.tank = tank;

    const auto count = [&](const char* key) { return json.contains(key) ? json[key].size() : 0; };
    checkCounts(count("domains"), count("objects"));
    Namer namer(json);
    scene.domains = readGroup(json,
                              {"domains",
                               Wording::tr("domain"),
                               "solver",
                               {catalogue.solvers.begin(), catalogue.solvers.end()},
                               true},
                              namer);
    scene.objects = readObjects(json, catalogue, namer);

    if (json.contains("tracks")) {
        std::map<std::string, EntityPtr> entities;
        for (const EntityPtr& entity : scene.entities())
            entities.emplace(entity->name, entity);
        at(placeOfKey("tracks"), [&] { expectArray(json["tracks"]); });
        for (const Json& track : json["tracks"])
            scene.tracks.push_back(
                at(Wording::tr("track %1", {std::to_string(scene.tracks.size() + 1)}),
                   [&] { return readTrack(track, entities); }));
    }
    validate(scene);
    return scene;
}

Entity readObject(std::string_view text, const Catalogue& catalogue)
{
    Json scene;
    scene["objects"].push_back(parseJson(text));
    Namer namer(scene);
    return *readObjects(scene, catalogue, namer).front();
}

std::vector<Track> readTracks(std::string_view text)
{
    const Json json = parseJson(text);
    std::vector<Track> tracks;
    for (const Json& track : expectArray(json))
        readKeys(tracks.emplace_back(readHeading(track)), track, nullptr);
    return tracks;
}

Value readValue(std::string_view text, const Property& property)
{
    Value value = propertyValue(parseJson(text), property);
    property.check(value);
    return value;
}

bool sceneHasComments(std::string_view text)
{
    return !Json::accept(text);
}

bool looksLikeScene(std::string_view text)
{
    const auto json = nlohmann::json::parse(text, nullptr, false, true);
    return json.contains("format") && json["format"].is_string()
           && lowerCase(json["format"].get<std::string>()) == sceneFormat;
}

bool sceneIsNewer(std::string_view text)
{
    const auto json = nlohmann::json::parse(text, nullptr, false, true);
    return json.contains("format") && json.contains("version") && json["version"].is_number()
           && json["version"].get<double>() > sceneVersion;
}

Scene readScene(std::string_view text, const Catalogue& catalogue)
{
    if (text.empty())
        throw InputError(Wording::tr("the file is empty"));
    return sceneFromJson(parseJson(text), catalogue);
}

} // namespace tw
