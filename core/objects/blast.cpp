#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"
#include "core/sim/crater.h"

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
    const Crater crater{blast.position, blast.radius, blast.craterDepth};
    const auto reshape = [crater](Vec3 point, float) { return point.y - crater.depthAt(point); };
    const auto dress
        = [crater](Vec3 point, Cover& cover) { Crater::tear(cover, crater.tornReachOf(point)); };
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
