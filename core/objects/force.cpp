#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Force : Shaped {
    Vec3 acceleration{};
    Axes axes = Axes::Tank;
};

Lowered lowerForce(const Entity& entity, const LoweringContext& context)
{
    const auto force = entity.read<Force>();
    Lowered lowered = force.lower(Role::Force, context);
    lowered.prop.arrow = inTank(force, force.acceleration);
    lowered.push = {lowered.acting(), lowered.prop.arrow};
    return lowered;
}

} // namespace

const ObjectType& forceType()
{
    static const ObjectType type = [] {
        Table<Force> table;
        addShape(table);
        table
            .add("acceleration", &Force::acceleration, "Acceleration",
                 "What it gives to the water inside it.")
            .in("m/s²")
            .animated();
        addAxes(table);
        addLifetimeAndStrokes(table);
        return ObjectType{
            {"force",
             "Force",
             "Accelerates the water inside it.",
             table.rows(),
             {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable, Trait::Force}},
            lowerForce};
    }();
    return type;
}

} // namespace tw
