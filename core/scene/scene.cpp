#include "core/scene/scene.h"

#include "core/scene/object_type.h"
#include "core/scene/open_water.h"

namespace tw {
namespace {

void addPaint(Table<SceneSettings>& table)
{
    table
        .addChoice("style", &Look::style, {"painted", "clear"}, "Water style",
                   "Brush strokes along the flow, or a smooth surface that bends the light.")
        .lookOnly();
    table
        .addChoice("palette", &Look::palette, {"ocean", "lagoon", "storm", "ink", "custom"},
                   "Palette", "The colours of the water. A custom palette takes the three below.")
        .lookOnly();
    table
        .add("deep_color", &Look::deepColor, "Deep colour", "Slow, deep water in a custom palette.")
        .lookOnly();
    table
        .add("shallow_color", &Look::shallowColor, "Shallow colour",
             "Lively, shallow water in a custom palette.")
        .lookOnly();
    table.add("foam_color", &Look::foamColor, "Foam colour", "Fast water in a custom palette.")
        .lookOnly();
    table
        .add("stroke_size", &Look::strokeSize, "Stroke size",
             "The size of the brush, on water and solids alike.")
        .range(0.25, 4)
        .lookOnly();
    table
        .add("foam", &Look::foam, "Foam",
             "At 2, foam is twice as thick, and strokes turn white at half the speed.")
        .range(0, 10)
        .lookOnly();
    table
        .add("absorption_depth", &Look::absorptionDepth, "Absorption depth",
             "Light that has gone this far through clear water has its colour. At 0 it suits the "
             "scene's size, and far beyond that the water is colourless.")
        .in("m")
        .range(0, 1e6)
        .lookOnly();
    table
        .add("turbidity", &Look::turbidity, "Turbidity",
             "How much light clear water scatters. A drink has about 0.1, and a sea 1.")
        .range(0, 20)
        .lookOnly();
    table
        .addChoice("ink_style", &Look::ink, {"glow", "greyscale"}, "Ink style",
                   "Colours that glow on black, or plain grey smoke.")
        .lookOnly();
    table
        .add("sparkle", &Look::sparkle, "Sparkle",
             "The brightness of the specks that glowing ink carries.")
        .range(0, 4)
        .lookOnly();

    table.onlyIf(needs(Capability::Depth, "A 2D liquid is drawn in the shallow colour alone."),
                 {"absorption_depth", "turbidity"});
    table.onlyIf(whenKeyIs("style", {"clear"}, "Only clear water absorbs and scatters light."),
                 {"absorption_depth", "turbidity"});
    table.onlyIf(
        needs(Capability::FreeSurface, "Ink shows its dye, with no brush strokes and no foam."),
        {"style", "palette", "deep_color", "shallow_color", "foam_color", "stroke_size", "foam"});
    table.onlyIf({"A clear 2D liquid has no brush strokes.",
                  [](const Entity& settings, const Surroundings& surroundings) {
                      return surroundings.has(Capability::Depth)
                             || settings.get<std::string>("style") == "painted";
                  }},
                 {"stroke_size"});
    table.onlyIf(whenKeyIs("palette", {"custom"}, "Only the custom palette has colours to choose."),
                 {"deep_color", "shallow_color", "foam_color"});
    table.onlyIf(needs(Capability::Depth, "A 2D liquid is drawn in the shallow colour alone."),
                 {"deep_color"});
    table.onlyIf(needs(Capability::Dye, "Only ink shows dye."), {"ink_style", "sparkle"});
    table.onlyIf(whenKeyIs("ink_style", {"glow"}, "Only glowing ink sparkles."), {"sparkle"});
}

void addSurface(Table<SceneSettings>& table)
{
    table
        .add("surface_resolution", &Look::resolution, "Surface resolution",
             "The voxels of a liquid's mesh along each cell.")
        .range(1, 4)
        .lookOnly();
    table
        .add("surface_smoothing", &Look::smoothing, "Surface smoothing",
             "More flattens the grain of the particles, and small waves with it.")
        .range(0, 8)
        .lookOnly();
    table
        .add("drop_size", &Look::dropSize, "Drop size",
             "Multiplies the thickness of drops and sheets in the mesh. At 0 they are left out.")
        .range(0, 3)
        .lookOnly();
    table.onlyIf(
        needs(Capability::Particles, "Only the 3D and 2D liquids are meshed from particles."),
        {"surface_resolution", "surface_smoothing", "drop_size"});
}

// What `auto` comes to is told by the domains.
Look::Setting settingOf(const Entity& settings, const Surroundings& surroundings)
{
    return Scenery{linkedDomains(surroundings.scene), {}, settings.read<SceneSettings>()}.setting();
}

Condition underTheSky()
{
    return {"Only the setting \"sky\" has a sky.",
            [](const Entity& settings, const Surroundings& surroundings) {
                return settingOf(settings, surroundings) == Look::Setting::Sky;
            }};
}

void addSetting(Table<SceneSettings>& table)
{
    table
        .addChoice("setting", &Look::setting, {"auto", "table", "sky", "studio"}, "Setting",
                   "What is round the scene. By itself a tank stands on a table, and ground or "
                   "open water lies under the sky, as does anything that has a panorama.")
        .lookOnly();
    table.add("studio_color", &Look::studioColor, "Studio colour", "The colour of the backdrop.")
        .lookOnly()
        .onlyIf(whenKeyIs("setting", {"studio"}, "Only a studio has a backdrop to colour."));
    table
        .add("sky", &Look::sky, "Sky",
             "An EXR panorama, which is seen round the scene and lights it.")
        .path()
        .lookOnly()
        .onlyIf(underTheSky());
    table
        .add("sky_heading", &Look::skyHeading, "Sky heading",
             "Turns the panorama about the upright.")
        .in("°")
        .range(-360, 360)
        .lookOnly()
        .onlyIf(underTheSky())
        .onlyIf({"There is no panorama to turn.", [](const Entity& settings, const Surroundings&) {
                     return !settings.get<std::string>("sky").empty();
                 }});
    table
        .add("tank_glass", &Look::tankGlass, "Tank's glass",
             "Whether the panes and edges of a tank are drawn.")
        .lookOnly();
    table
        .add("tank_floor", &Look::tankFloor, "Tank's floor",
             "Whether the sand and the slab under a tank are drawn.")
        .lookOnly()
        .onlyIf(needs(Capability::Depth, "A flat scene has no floor to draw."));
    table.onlyIf({"Ground and open water have no tank round them.",
                  [](const Entity&, const Surroundings& surroundings) {
                      const std::vector<Domain> domains = linkedDomains(surroundings.scene);
                      return !std::all_of(domains.begin(), domains.end(),
                                          [](const Domain& domain) { return domain.isOutdoors(); });
                  }},
                 {"tank_glass", "tank_floor"});
}

void addSunAndLens(Table<SceneSettings>& table)
{
    table
        .addChoice("sun", &Look::sun, {"afternoon", "noon", "dusk", "night"}, "Sun",
                   "The colours of the sun, the sky and the room.")
        .lookOnly();
    table
        .add("sun_heading", &Look::sunHeading, "Sun heading",
             "At 0 it shines from the front, and at 90 from the right.")
        .in("°")
        .range(-360, 360)
        .lookOnly();
    table
        .add("sun_elevation", &Look::sunElevation, "Sun elevation", "Its height above the horizon.")
        .in("°")
        .range(10, 90)
        .lookOnly();
    table.add("sun_strength", &Look::sunStrength, "Sun strength", "Multiplies the sunlight.")
        .range(0, 4)
        .lookOnly();
    table
        .addChoice("lens", &Look::lens, {"miniature", "gentle", "plain"}, "Lens",
                   "A tilt-shift lens blurs what is far from the tank, which makes it look small.")
        .lookOnly();
    table.add("blur", &Look::blur, "Blur", "Multiplies the lens's blur.").range(0, 2).lookOnly();
    table.add("saturation", &Look::saturation, "Saturation", "Multiplies the lens's saturation.")
        .range(0, 2)
        .lookOnly();
    table.add("vignette", &Look::vignette, "Vignette", "Multiplies the darkening of the corners.")
        .range(0, 2)
        .lookOnly();

    table.add("exposure", &Look::exposure, "Exposure", "Each stop doubles the light.")
        .range(-12, 12)
        .lookOnly();
    table
        .add("shutter", &Look::shutter, "Shutter",
             "The share of a frame over which motion is blurred, in renders alone. Film has 0.5.")
        .range(0, 1)
        .lookOnly();

    const auto litUnless = [](Look::Setting unlit) {
        return Condition{"Ink glows by itself.",
                         [=](const Entity& settings, const Surroundings& surroundings) {
                             const Look::Setting setting = settingOf(settings, surroundings);
                             return surroundings.has(Capability::FreeSurface)
                                    || (setting != Look::Setting::Auto && setting != unlit);
                         }};
    };
    table.onlyIf(litUnless(Look::Setting::Auto), {"sun"});
    table.onlyIf(litUnless(Look::Setting::Studio), {"sun_heading", "sun_elevation"});
    table.onlyIf({"A panorama has a sun of its own.",
                  [](const Entity& settings, const Surroundings& surroundings) {
                      return settings.get<std::string>("sky").empty()
                             || !underTheSky().holds(settings, surroundings);
                  }},
                 {"sun", "sun_heading", "sun_elevation"});
    table.onlyIf(
        needs(Capability::Depth, "A flat scene is evenly bright, and is not seen through a lens."),
        {"sun_strength", "lens", "blur", "saturation", "vignette"});
    table.onlyIf({"A flat scene is evenly bright, unless it has a setting.",
                  [](const Entity& settings, const Surroundings& surroundings) {
                      return settingOf(settings, surroundings) != Look::Setting::Auto;
                  }},
                 {"exposure"});
    table.onlyIf(
        whenKeyIs("lens", {"miniature", "gentle"}, "The plain lens has no blur and no vignette."),
        {"blur", "vignette"});
}

Condition somethingHasWeight()
{
    return {"Ink fills its domain, so nothing in it has any weight.",
            [](const Entity&, const Surroundings& surroundings) {
                const std::vector<EntityPtr>& objects = surroundings.scene.objects;
                return surroundings.has(Capability::FreeSurface)
                       || std::any_of(objects.begin(), objects.end(), [](const EntityPtr& object) {
                              return object->is(Trait::FeelsGravity);
                          });
            }};
}

} // namespace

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
            .range(-1000, 1000)
            .onlyIf(somethingHasWeight());
        table
            .add("preroll", &SceneSettings::preroll, "Preroll",
                 "How long the water settles before time 0, with everything as it is at time 0.")
            .in("s")
            .range(0, 600)
            .restarts();
        table.beginSection("Water");
        addPaint(table);
        table.beginSection("Surface");
        addSurface(table);
        table.beginSection("Setting");
        addSetting(table);
        table.beginSection("Light and lens");
        addSunAndLens(table);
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
            .animated()
            .onlyIf(somethingHasWeight());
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
