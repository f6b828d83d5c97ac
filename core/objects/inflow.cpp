#include "core/objects/object_types.h"
#include "core/objects/poured.h"

namespace tw {
namespace {

enum class Profile { Uniform, Parabolic };

struct Inflow : Poured {
    Vec3 velocity{};
    float flow = 0;
    Axes axes = Axes::Tank;
    Profile profile = Profile::Uniform;
};

Lowered lowerInflow(const Entity& entity, const LoweringContext& context)
{
    const auto inflow = entity.read<Inflow>();
    Lowered lowered = inflow.lower(Role::Flow, context);
    lowered.prop.arrow = inTank(inflow, inflow.velocity);
    lowered.source = {lowered.acting(), lowered.prop.arrow, inflow.flow,
                      inflow.profile == Profile::Parabolic, inflow.liquid()};

    lowered.liquidColor = inflow.ownColor();
    return lowered;
}

} // namespace

const ObjectType& inflowType()
{
    static const ObjectType type = [] {
        Table<Inflow> table;
        addShape(table);
        table.add("velocity", &Inflow::velocity, "Velocity", "The velocity held inside it.")
            .in("m/s")
            .range(-1000, 1000)
            .animated();
        addAxes(table);
        table
            .add("flow", &Inflow::flow, "Flow",
                 "The water that it adds, until the domain is full. With none it is a pump.")
            .in("m³/s")
            .range(0, 1e6)
            .animated()
            .onlyIf(needs(Capability::FreeSurface,
                          "Ink fills its domain already, so only a velocity moves it."));
        table.addChoice("profile", &Inflow::profile, {"uniform", "parabolic"}, "Profile",
                        "A parabola is still at the edges, and has the velocity as its mean.");
        addMaterial(table);
        addLifetimeAndStrokes(table);
        return ObjectType{
            withMaterialPresets({"inflow",
                                 "Inflow",
                                 "Holds a velocity inside it, and adds water.",
                                 table.rows(),
                                 {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable,
                                  Trait::HasMaterial, Trait::Inflow}}),
            lowerInflow};
    }();
    return type;
}

} // namespace tw
