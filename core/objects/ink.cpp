#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Ink : Shaped {
    Color color{0x2a7fff};
    float strength = 5;
};

Lowered lowerInk(const Entity& entity, const LoweringContext& context)
{
    const auto ink = entity.read<Ink>();
    Lowered lowered = ink.lower(Role::Ink, context);
    lowered.dye = {lowered.acting(), linear(ink.color) * ink.strength};
    lowered.prop.finish.color = ink.color;
    return lowered;
}

} // namespace

const ObjectType& inkType()
{
    static const ObjectType type = [] {
        Table<Ink> table;
        addShape(table);
        table.add("color", &Ink::color, "Colour", "Colours add up like light where they meet.");
        table
            .add("strength", &Ink::strength, "Strength",
                 "How many times over it adds its colour in a second.")
            .in("1/s")
            .range(0, 1e4)
            .animated();
        addLifetimeAndStrokes(table);
        return ObjectType{{"ink",
                           "Ink",
                           "Injects dye into the fluid of an ink domain.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable}},
                          lowerInk};
    }();
    return type;
}

} // namespace tw
