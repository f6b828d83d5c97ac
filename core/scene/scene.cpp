#include "core/scene/scene.h"

namespace tw {

const Kind& sceneKind()
{
    static const Kind kind = [] {
        Table<SceneSettings> table;
        table.add("name", &SceneSettings::name, "Name", "The scene's title.").lookOnly();
        table.add("duration", &SceneSettings::duration, "Duration", "How long the scene runs.")
            .in("s")
            .range(0.001, 3600);
        table
            .add("rate", &SceneSettings::rate, "Frame rate",
                 "Frames in a second. Fast water splits each into substeps.")
            .in("Hz")
            .range(1, 2000)
            .restarts();
        table
            .add("gravity", &SceneSettings::gravity, "Gravity",
                 "The pull straight down in the world.")
            .in("m/s²")
            .range(-1000, 1000);
        return Kind{"scene", "Scene", "Settings of the whole scene.", table.rows()};
    }();
    return kind;
}

const Kind& tankKind()
{
    static const Kind kind = [] {
        Table<TankSettings> table;
        table
            .add("position", &TankSettings::position, "Position",
                 "How far the tank has slid. Speeding up pushes the water back.")
            .in("m")
            .range(-1e5, 1e5)
            .animated();
        table
            .add("rotation", &TankSettings::rotation, "Rotation",
                 "About the middle of the first domain: fixed x, then y, then z.")
            .in("°")
            .animated();
        table
            .add("acceleration", &TankSettings::acceleration, "Acceleration",
                 "A steady acceleration in world axes, as in a car. It does not move the tank.")
            .in("m/s²")
            .animated();
        return Kind{"tank", "Tank motion", "The frame in which the whole scene stands.",
                    table.rows()};
    }();
    return kind;
}

bool Scene::operator==(const Scene& other) const
{
    const std::vector<EntityPtr> mine = entities(), theirs = other.entities();
    const auto same = [](const EntityPtr& a, const EntityPtr& b) { return a == b || *a == *b; };
    return tracks == other.tracks
           && std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end(), same);
}

std::vector<EntityPtr> Scene::entities() const
{
    std::vector<EntityPtr> all{settings, tank};
    all.insert(all.end(), domains.begin(), domains.end());
    all.insert(all.end(), objects.begin(), objects.end());
    return all;
}

EntityPtr Scene::find(std::string_view name) const
{
    for (const std::vector<EntityPtr>* group : {&domains, &objects})
        for (const EntityPtr& entity : *group)
            if (entity->name == name)
                return entity;
    return name == tank->name ? tank : name == settings->name ? settings : nullptr;
}

const Track* Scene::trackOf(std::string_view target, std::string_view property) const
{
    const auto found = std::find_if(tracks.begin(), tracks.end(), [&](const Track& track) {
        return track.target == target && track.property == property;
    });
    return found == tracks.end() ? nullptr : &*found;
}

Value Scene::valueAt(const Entity& entity, std::string_view key, double time) const
{
    const Track* track = trackOf(entity.name, key);
    return track ? track->valueAt(time) : entity.get(key);
}

} // namespace tw
