#include "core/base/wording.h"
#include "core/scene/scene_json.h"
#include "core/scene/validation.h"

#include <nlohmann/json.hpp>

namespace tw {
namespace {

struct Assignment {
    std::string name, key, value;
};

// A name may itself hold dots and equals signs, so the first split that names something wins.
Assignment split(const std::string& text, const Scene& scene)
{
    std::optional<Assignment> first;
    for (size_t equals = text.find('='); equals != std::string::npos;
         equals = text.find('=', equals + 1)) {
        const size_t dot = text.rfind('.', equals);
        if (dot == std::string::npos)
            continue;
        Assignment assignment{text.substr(0, dot), text.substr(dot + 1, equals - dot - 1),
                              text.substr(equals + 1)};
        if (scene.find(assignment.name))
            return assignment;
        first = first.value_or(assignment);
    }
    if (!first)
        throw InputError("expected NAME.KEY=JSON, such as Tank.cell=0.025");
    std::vector<std::string> names;
    for (const EntityPtr& entity : scene.entities())
        names.push_back(entity->name);
    throw InputError("nothing is named " + inQuotes(first->name) + suggestion(first->name, names));
}

// `json` is `scene` written out, so the two list their entities alike.
Json& entityJson(Json& json, const Scene& scene, const std::string& name)
{
    for (size_t i = 0; i < scene.domains.size(); ++i)
        if (scene.domains[i]->name == name)
            return json["domains"][i];
    for (size_t i = 0; i < scene.objects.size(); ++i)
        if (scene.objects[i]->name == name)
            return json["objects"][i];
    return name == scene.tank->name ? json["tank"] : json;
}

} // namespace

Scene withOverrides(const Scene& scene, const std::vector<std::string>& assignments,
                    const Catalogue& catalogue)
{
    if (assignments.empty())
        return scene;
    std::vector<std::pair<Assignment, Json>> parsed;
    Scene untracked = scene;
    for (const std::string& text : assignments) {
        at("--set " + inQuotes(text), [&] {
            const Assignment assignment = split(text, scene);
            parsed.emplace_back(assignment, at("the value is not JSON (text needs double quotes)",
                                               [&] { return parseJson(assignment.value); }));
            std::erase_if(untracked.tracks, [&](const Track& track) {
                return track.target == assignment.name && track.property == assignment.key;
            });
        });
    }
    Json json = sceneToJson(untracked);
    // The scene's own keys go last, since one of them may replace a whole list.
    std::stable_partition(parsed.begin(), parsed.end(), [&](const auto& entry) {
        return entry.first.name != scene.settings->name;
    });
    for (const auto& entry : parsed)
        entityJson(json, scene, entry.first.name)[entry.first.key] = entry.second;
    Scene changed = at("after --set", [&] { return sceneFromJson(json, catalogue); });
    changed.imports = scene.imports;
    return changed;
}

} // namespace tw
