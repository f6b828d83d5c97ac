#include "core/objects/object_types.h"
#include "core/objects/poured.h"

namespace tw {
namespace {

struct Water : Poured {
    Vec3 velocity{};
    bool floods = false;
    std::string surfaceMap{}, velocityMap{};
};

std::shared_ptr<const Import> mapOf(const std::string& file, const char* key, Lowered& lowered,
                                    const LoweringContext& context)
{
    if (file.empty() || !lowered.failure.empty())
        return {};
    lowered.failedKey = key;
    return importOf(file, FileUse::Heights, lowered, context) ? context.imports.at(file) : nullptr;
}

// What of the shape lies under a surface that runs from its box's bottom to its top.
Shape under(const Shape& shape, const std::shared_ptr<const Import>& surface)
{
    const Bounds box = shape.bounds();
    const auto distance = [shape, surface, box](Vec3 point) {
        const Vec3 size = box.size(), share = (point - box.low) / size;
        const auto top = [&](float x, float z) {
            return box.low.y + size.y * surface->map.at(share.x + x, share.z + z);
        };
        constexpr float step = 0.005f;
        const float slope = length((top(step, 0) - top(-step, 0)) / size.x,
                                   (top(0, step) - top(0, -step)) / size.z)
                            / (2 * step);
        return std::max(shape.distance(point), (point.y - top(0, 0)) / length(1, slope));
    };
    return {distance, box, shape.thickness() / 100,
            Hasher().add(shape.digest(), surface->digest).value()};
}

Lowered lowerWater(const Entity& entity, const LoweringContext& context)
{
    const auto water = entity.read<Water>();
    Lowered lowered = water.lower(Role::Water, context);
    Prop& prop = lowered.prop;
    if (const auto surface = mapOf(water.surfaceMap, "surface_map", lowered, context);
        surface && prop.mesh) {
        prop.region.shape = under(prop.region.shape, surface);
        prop.mesh = drawnMesh(prop.region.shape, context);
        lowered.fineShape.reset();
        prop.meshScale = Vec3::all(1);
    }
    lowered.fill = {lowered.acting(), water.velocity, water.liquid(), water.floods,
                    mapOf(water.velocityMap, "velocity_map", lowered, context)};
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
                  "It fills the whole hollow or container round its middle, up to its top.");
        table
            .add("surface_map", &Water::surfaceMap, "Surface map",
                 "A PNG or EXR, seen from above, that cuts its top: from its bottom at black to "
                 "its top at white.")
            .path();
        table
            .add("velocity_map", &Water::velocityMap, "Velocity map",
                 "A PNG or EXR, seen from above, that scales its velocity: from none at black to "
                 "all at white.")
            .path()
            .onlyIf({"Water at rest has no velocity to scale.",
                     [](const Entity& water, const Surroundings&) {
                         return water.get<Triple>("velocity") != Triple{};
                     }});
        addMaterial(table);
        addLifetimeAndStrokes(table);
        table.onlyIf({"Water is poured once, and stays until an opening drains it.",
                      [](const Entity& water, const Surroundings&) {
                          return water.get<double>("stop") <= water.get<double>("start");
                      }},
                     {"stop"});
        return ObjectType{
            withMaterialPresets({"water",
                                 "Water",
                                 "Fills its shape, less the solids, when it starts.",
                                 table.rows(),
                                 {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable,
                                  Trait::HasMaterial, Trait::Water}}),
            lowerWater};
    }();
    return type;
}

} // namespace tw
