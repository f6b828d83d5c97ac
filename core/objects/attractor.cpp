#include "core/base/exact_math.h"
#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct Attractor : Placed {
    float strength = 3.27f;
    double period = 2.5;
    Vec3 swing{0.8f, 0, 0};
    float radius = 0.035f;
    Color color{0xffd9a0};
};

Lowered lowerAttractor(const Entity& entity, const LoweringContext& context)
{
    const auto attractor = entity.read<Attractor>();
    Pose pose = attractor.pose();
    pose.position = pose.toParent(
        attractor.swing
        * -float(cosDegrees(360 * (context.time - attractor.start) / attractor.period)));
    Lowered lowered;
    lowered.prop.role = Role::Light;
    lowered.prop.meshScale = Vec3::all(2 * attractor.radius);
    lowered.prop.region = {Shape(Shape::Kind::Sphere, lowered.prop.meshScale), pose};
    lowered.prop.mesh = unitMesh(Shape::Kind::Sphere);
    lowered.prop.finish.color = attractor.color;
    lowered.pull = {pose.position, attractor.strength, 3 * attractor.radius};
    lowered.changesByItself = true;
    return lowered;
}

} // namespace

const ObjectType& attractorType()
{
    static const ObjectType type = [] {
        Table<Attractor> table;
        addPlacement(table);
        table
            .add("strength", &Attractor::strength, "Strength",
                 "Its pull, the same at any distance. A negative one repels.")
            .in("m/s²")
            .animated();
        table
            .add("period", &Attractor::period, "Period",
                 "The time from far left to far right and back.")
            .in("s")
            .range(0.01, 1e4);
        table
            .add("swing", &Attractor::swing, "Swing",
                 "From its position to the far end of its swing. It starts at the opposite end.")
            .in("m")
            .range(-1e4, 1e4)
            .animated();
        table
            .add("radius", &Attractor::radius, "Radius",
                 "Of the light. The pull fades to nothing within a few of these.")
            .in("m")
            .range(1e-4, 1e3)
            .animated();
        table.add("color", &Attractor::color, "Colour", "The colour of the light.").lookOnly();
        addLifetime(table);
        return ObjectType{{"attractor",
                           "Attractor",
                           "A light that swings from side to side and pulls on the water.",
                           table.rows(),
                           {Trait::Object}},
                          lowerAttractor};
    }();
    return type;
}

} // namespace tw
