#include "core/scene/scene_json.h"

#include <nlohmann/json.hpp>

namespace tw {
namespace {

// In the table's order, and then any that another solver left.
Json withValues(Json json, const Entity& entity)
{
    for (const Property& property : entity.kind->properties)
        if (entity.values.count(property.key) > 0)
            json[property.key] = nullptr;
    for (const auto& entry : entity.values)
        json[entry.first] = valueToJson(entry.second);
    return json;
}

Json trackToJson(const Track& track)
{
    Json keys = Json::array();
    for (const Key& key : track.keys) {
        keys.push_back({{"time", valueToJson(key.time)}, {"value", valueToJson(key.value)}});
        if (key.ease != Ease::Smooth)
            keys.back()["ease"] = easeNames()[size_t(key.ease)];
        if (key.in)
            keys.back()["in"] = valueToJson(valueLike(key.value, *key.in));
        if (key.out)
            keys.back()["out"] = valueToJson(valueLike(key.value, *key.out));
    }
    Json json{{"target", track.target}, {"property", track.property}};
    if (track.loops)
        json["loop"] = true;
    json["keys"] = keys;
    return json;
}

// A list of objects has one on each line. Everything else stays on its line.
std::string layOut(const Json& json, const std::string& indent)
{
    std::string text;
    if (json.is_object()) {
        for (auto item = json.begin(); item != json.end(); ++item)
            text += (text.empty() ? "" : ", ") + inlineJson(item.key()) + ": "
                    + layOut(*item, indent);
        return '{' + text + '}';
    }
    if (!json.is_array() || json.empty() || !json[0].is_object())
        return inlineJson(json);
    const std::string deeper = indent + "  ";
    for (const Json& item : json)
        text += (text.empty() ? "\n" : ",\n") + deeper + layOut(item, deeper);
    return '[' + text + '\n' + indent + ']';
}

} // namespace

Json sceneToJson(const Scene& scene)
{
    Json json = withValues({{"format", sceneFormat}, {"version", sceneVersion}}, *scene.settings);
    if (!scene.tank->values.empty())
        json["tank"] = withValues({}, *scene.tank);
    for (const EntityPtr& domain : scene.domains)
        json["domains"].push_back(
            withValues({{"name", domain->name}, {"solver", domain->kind->name}}, *domain));
    for (const EntityPtr& object : scene.objects)
        json["objects"].push_back(
            withValues({{"type", object->kind->name}, {"name", object->name}}, *object));
    for (const Track& track : scene.tracks)
        json["tracks"].push_back(trackToJson(track));
    return json;
}

std::string writeScene(const Scene& scene)
{
    const Json json = sceneToJson(scene);
    std::string text;
    for (auto item = json.begin(); item != json.end(); ++item)
        text += (text.empty() ? "{\n  " : ",\n  ") + inlineJson(item.key()) + ": "
                + layOut(*item, "  ");
    return text + "\n}\n";
}

std::string writeTracks(const std::vector<Track>& tracks)
{
    Json list = Json::array();
    for (const Track& track : tracks)
        list.push_back(trackToJson(track));
    return layOut(list, {});
}

std::string valueText(const Value& value)
{
    return inlineJson(valueToJson(value));
}

} // namespace tw
