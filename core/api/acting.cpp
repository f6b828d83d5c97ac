// The calls that change the scene or its water.
#include "core/api/instance.h"
#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"

using namespace tw;
using namespace tw::api;

namespace {

Triple tripleOf(tw_vec3 vector)
{
    return toTriple(as<Vec3>(vector));
}

// Not rounded, since the tank's forces come from small differences between these.
std::optional<Triple> exactly(const tw_vec3* vector)
{
    return vector ? std::optional(Triple{vector->x, vector->y, vector->z}) : std::nullopt;
}

} // namespace

tw_status tw_set(tw_instance* instance, const char* name, const char* key, const char* json)
{
    return guarded(instance, [&] {
        instance->session().set(required(name, "name"), required(key, "key"),
                                required(json, "json"));
    });
}

tw_status tw_move(tw_instance* instance, const char* name, const tw_vec3* position,
                  const tw_vec3* rotation)
{
    return guarded(instance, [&] {
        instance->session().move(required(name, "name"), exactly(position), exactly(rotation));
    });
}

tw_status tw_nudge_tank(tw_instance* instance, tw_vec3 slide, tw_vec3 turn)
{
    return guarded(instance, [&] {
        instance->session().nudgeTank({0, tripleOf(slide), tripleOf(turn)});
    });
}

tw_status tw_stir(tw_instance* instance, tw_vec3 from, tw_vec3 to, float radius, tw_vec3 dye)
{
    return guarded(instance, [&] {
        instance->session().stir(
            {as<Vec3>(from), as<Vec3>(to), radius, as<Vec3>(dye) * Stir::usualStrength});
    });
}

tw_status tw_blast(tw_instance* instance, tw_vec3 position, float radius, float strength,
                   float craterDepth)
{
    return guarded(instance, [&] {
        instance->session().blast(tripleOf(position), tidy(radius), tidy(strength),
                                  tidy(craterDepth));
    });
}

tw_status tw_spawn_body(tw_instance* instance, const char* name, tw_vec3 position, tw_vec3 size,
                        tw_vec3 velocity, float mass)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        if (*required(name, "name") == 0 || session.scene().find(name))
            throw InputError("the name " + inQuotes(name) + " is empty or taken");
        session.add({catalogue().objectType("body"),
                     name,
                     {{"position", tripleOf(position)},
                      {"size", tripleOf(size)},
                      {"velocity", tripleOf(velocity)},
                      {"mass", tidy(mass)},
                      {"model", std::string("crate")}}});
    });
}

tw_status tw_add(tw_instance* instance, const char* json, const char** name)
{
    return guarded(instance, [&] {
        instance->addedName
            = instance->session().add(readObject(required(json, "json"), catalogue()));
        if (name)
            *name = instance->addedName.c_str();
    });
}

tw_status tw_remove(tw_instance* instance, const char* name)
{
    return guarded(instance, [&] { instance->session().remove(required(name, "name")); });
}
