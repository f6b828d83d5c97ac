#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Opening : Shaped { };

Lowered lowerOpening(const Entity& entity, const LoweringContext& context)
{
    const auto opening = entity.read<Opening>();
    Lowered lowered = opening.lower(Role::Flow, context);
    lowered.drain = lowered.acting();
    return lowered;
}

} // namespace

const ObjectType& openingType()
{
    static const ObjectType type = [] {
        Table<Opening> table;
        addShape(table);
        addLifetimeAndStrokes(table);
        return ObjectType{{"opening",
                           "Opening",
                           "The outside world: a liquid drains away, and ink passes both ways.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable}},
                          lowerOpening};
    }();
    return type;
}

} // namespace tw
