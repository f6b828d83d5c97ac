#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct Hand : Placed {
    float radius = 0.05f;
    Color color{0x2a7fff};
    float strength = Stir::usualStrength;
};

Lowered lowerStir(const Entity& entity, const LoweringContext& /*context*/)
{
    const auto hand = entity.read<Hand>();
    Lowered lowered;
    lowered.prop.role = Role::Ink;
    lowered.prop.meshScale = Vec3::all(2 * hand.radius);
    lowered.prop.region = {Shape(Shape::Kind::Sphere, lowered.prop.meshScale), hand.pose()};
    lowered.prop.mesh = unitMesh(Shape::Kind::Sphere);
    lowered.prop.finish.color = hand.color;
    lowered.stir = {hand.position, hand.position, hand.radius, linear(hand.color) * hand.strength};
    return lowered;
}

} // namespace

const ObjectType& stirType()
{
    static const ObjectType type = [] {
        Table<Hand> table;
        addPlacement(table);
        ignoreRotation(table);
        table.add("radius", &Hand::radius, "Radius", "What is this near moves with it.")
            .in("m")
            .range(1e-4, 1e3)
            .animated();
        table.add("color", &Hand::color, "Colour", "The dye that it drops in ink.");
        table
            .add("strength", &Hand::strength, "Strength",
                 "How many times over it adds its colour in a second.")
            .in("1/s")
            .range(0, 1e4)
            .animated();
        table.onlyIf(needs(Capability::Dye, "Only ink shows dye."), {"color", "strength"});
        addLifetime(table);
        return ObjectType{{"stir",
                           "Stir",
                           "A hand that stirs ink or carries a liquid along its position's track. "
                           "Stirring with Record on makes one.",
                           table.rows(),
                           {Trait::Object, Trait::IgnoresRotation}},
                          lowerStir};
    }();
    return type;
}

} // namespace tw
