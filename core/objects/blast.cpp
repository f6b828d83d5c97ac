#include "core/base/noise.h"
#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct Explosion : Placed {
    float radius = 3, strength = 1, craterDepth = 0;
};

Lowered lowerBlast(const Entity& entity, const LoweringContext& context)
{
    const auto blast = entity.read<Explosion>();
    Lowered lowered;
    lowered.prop.role = Role::Force;
    lowered.prop.region
        = {Shape(Shape::Kind::Sphere, Vec3::all(2 * blast.radius)), {blast.position}};
    lowered.blast = {0, blast.position, blast.radius, blast.strength};
    if (context.time <= blast.start) { // Afterwards it would only be in the way.
        lowered.prop.mesh = unitMesh(Shape::Kind::Sphere);
        lowered.prop.meshScale = Vec3::all(2 * blast.radius);
    }
    lowered.changesByItself = true;
    if (blast.craterDepth == 0)
        return lowered;
    const auto reachOf = [blast](Vec3 point) {
        return length(point.x - blast.position.x, point.z - blast.position.z) / blast.radius;
    };
    const auto reshape = [reachOf, depth = blast.craterDepth](Vec3 point, float) {
        return point.y - depth * saturate(1 - reachOf(point) * reachOf(point));
    };
    const auto dress = [reachOf, blast](Vec3 point, Cover& cover) {
        const Vec3 across = (point - blast.position) / (4 * blast.radius) + Vec3::all(0.5f);
        const float reach = reachOf(point),
                    torn
                    = smoothStep(1.3f, 1.15f, reach + 0.25f * noise(across.x, across.z, 24, 24, 1));
        cover = {mix(cover.color, Vec3{0.38f, 0.29f, 0.2f} * (0.6f + 0.4f * reach), torn),
                 mix(cover.roughness, 1, torn)};
    };
    lowered.earthwork = {lowered.prop.region.bounds().grown(0.3f * blast.radius),
                         Hasher().add(lowered.prop.region.digest(), blast.craterDepth).value(),
                         reshape, 0, dress};
    return lowered;
}

} // namespace

const ObjectType& blastType()
{
    static const ObjectType type = [] {
        Table<Explosion> table;
        addPlacement(table);
        ignoreRotation(table);
        table.holdStill();
        table
            .add("radius", &Explosion::radius, "Radius",
                 "Of the cavity that it makes, and of its crater.")
            .in("m")
            .range(1e-3, 1e3);
        table
            .add("strength", &Explosion::strength, "Strength",
                 "Multiplies the water that it moves.")
            .range(0, 20);
        table
            .add("crater_depth", &Explosion::craterDepth, "Crater depth",
                 "How far it lowers the ground of a pond under it.")
            .in("m")
            .range(0, 1e3)
            .onlyIf(needs(Capability::Bed, "Only a pond has ground to dig."));
        addLifetime(table);
        table.onlyIf({"A blast without a crater leaves nothing to take away.",
                      [](const Entity& blast, const Surroundings& surroundings) {
                          return (blast.get<double>("crater_depth") > 0
                                  && surroundings.has(Capability::Bed))
                                 || blast.get<double>("stop") <= blast.get<double>("start");
                      }},
                     {"stop"});
        return ObjectType{
            {"blast",
             "Blast",
             "Goes off at its start, and throws the water aside.",
             table.rows(),
             {Trait::Object, Trait::IgnoresRotation, Trait::Round, Trait::Blast, Trait::LifeSize}},
            lowerBlast};
    }();
    return type;
}

} // namespace tw
