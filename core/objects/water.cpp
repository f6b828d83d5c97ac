#include "core/objects/object_types.h"
#include "core/objects/poured.h"

namespace tw {
namespace {

struct Water : Poured {
    Vec3 velocity{};
    bool floods = false;
};

Lowered lower(const Entity& entity, const LoweringContext& context)
{
    const auto water = entity.read<Water>();
    Lowered lowered = water.lower(Role::Water, context);
    lowered.fill = {lowered.prop.region, water.velocity, water.liquid(), water.floods};
    lowered.prop.arrow = water.velocity;
    lowered.liquidColor = water.ownColor();
    return lowered;
}

} // namespace

const ObjectType& waterType()
{
    static const ObjectType type = [] {
        Table<Water> table;
        addShape(table);
        table.add("velocity", &Water::velocity, "Velocity", "How it moves when it appears.")
            .in("m/s")
            .range(-1000, 1000);
        table.add("floods", &Water::floods, "Floods",
                  "In a pond, it fills the whole hollow round its position, up to its top.");
        addMaterial(table);
        addLifetimeAndStrokes(table);
        return ObjectType{withMaterialPresets({"water", "Water",
                                               "Fills its shape, less the solids, when it starts.",
                                               table.rows()}),
                          lower};
    }();
    return type;
}

} // namespace tw
