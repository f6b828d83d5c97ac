#include "core/scene/lifetimes.h"

#include "core/scene/hierarchy.h"

namespace tw {
namespace {

void setTime(EntityPtr& object, const char* key, double seconds)
{
    auto changed = std::make_shared<Entity>(*object);
    changed->values[key] = seconds;
    object = std::move(changed);
}

// An object that names no probe to play at goes by the nearest group over it that does.
std::string awaited(const Hierarchy& hierarchy, const std::string& name, std::string_view key)
{
    const size_t object = hierarchy.indexOf(name);
    for (size_t over = object; over != Hierarchy::none; over = hierarchy.parentOf(over))
        if (const Entity& entity = *hierarchy.scene().objects[over];
            (over == object || (key == "play_when" && entity.is(Trait::Group)))
            && !entity.text(key).empty())
            return entity.text(key);
    return {};
}

} // namespace

Scene withLifetimesSettled(Scene scene, const std::vector<Firing>& firings)
{
    std::map<std::string, double> moments;
    for (const EntityPtr& object : scene.objects)
        if (object->is(Trait::Probe)) {
            double& moment = moments[object->name] = notYet;
            for (const Firing& firing : firings)
                moment = firing.probe == object->identity()
                             ? scene.timing().timeOf(int(firing.frame) + 1)
                             : moment;
        }
    const auto isTimedGroup = [](const EntityPtr& object) {
        return object->is(Trait::Group)
               && (object->values.contains("start") || object->values.contains("stop"));
    };
    std::optional<Hierarchy> written;
    if (!moments.empty())
        written.emplace(scene);
    for (EntityPtr& object : scene.objects) {
        const auto momentOf = [&](const char* key) {
            const auto found = moments.empty() ? moments.end()
                                               : moments.find(awaited(*written, object->name, key));
            return found == moments.end() ? std::nullopt : std::optional(found->second);
        };
        if (const std::optional<double> moment = momentOf("start_when"))
            setTime(object, "start", std::min(*moment + object->get<double>("start"), notYet));
        if (const std::optional<double> moment = momentOf("stop_when"))
            setTime(object, "stop", std::min(*moment, object->get<double>("stop")));
        if (const std::optional<double> moment = momentOf("play_when")) {
            for (Track& track : scene.tracks)
                for (size_t i = 0; track.target == object->name && i < track.keys.size(); ++i)
                    track.keys[i].time += *moment;
            if (object->is(Trait::Model))
                setTime(object, "delay",
                        std::max(*moment - object->get<double>("start"), 0.0)
                            + object->get<double>("delay"));
        }
    }
    if (std::none_of(scene.objects.begin(), scene.objects.end(), isTimedGroup))
        return scene;
    const Hierarchy hierarchy(scene);
    for (size_t i = 0; i < scene.objects.size(); ++i)
        for (size_t over = hierarchy.parentOf(i); over != Hierarchy::none;
             over = hierarchy.parentOf(over))
            if (const Entity& group = *hierarchy.scene().objects[over]; group.is(Trait::Group)) {
                EntityPtr& object = scene.objects[i];
                setTime(object, "start",
                        std::max(object->get<double>("start"), group.get<double>("start")));
                setTime(object, "stop",
                        std::min(object->get<double>("stop"), group.get<double>("stop")));
            }
    return scene;
}

} // namespace tw
