#include "core/objects/object_types.h"

namespace tw {
namespace {

Lowered lowerGroup(const Entity& entity, const LoweringContext& /*context*/)
{
    Lowered lowered;
    lowered.prop.role = Role::Gauge;
    lowered.prop.region = {Shape(Shape::Kind::Box, {}), entity.read<Placed>().pose()};
    return lowered;
}

} // namespace

const ObjectType& groupType()
{
    static const ObjectType type = [] {
        Table<Placed> table;
        addPlacement(table);
        addLifetime(table);
        return ObjectType{
            {"group",
             "Group",
             "A frame for the objects under it, which also come, go and hide with it.",
             table.rows(),
             {Trait::Object, Trait::Group}},
            lowerGroup};
    }();
    return type;
}

} // namespace tw
