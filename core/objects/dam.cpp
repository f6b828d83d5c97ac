#include "core/geometry/distances.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Dam : Placed {
    Vec3 size{20, 4, 1.5f};
    bool breakable = true;
    Color color{0xb4b0a6};
    Finish::Kind finish = Finish::Kind::Paint;
};

Lowered lowerDam(const Entity& entity, const LoweringContext& context)
{
    const auto dam = entity.read<Dam>();
    const Vec3 half = dam.size / 2;
    Lowered lowered;
    Hasher key;
    key.addBytes("dam").add(dam.size);
    const std::vector<Blast> breaches = dam.breakable
                                            ? blastsAgainst(lowered, key, dam.pose(), half, context)
                                            : std::vector<Blast>{};
    // What stood over a breach falls too, so each is a notch from the top down.
    const auto distance = [half, breaches](Vec3 point) {
        float gap = boxDistance(point, half);
        for (const Blast& breach : breaches) {
            const Vec3 away = point - breach.position;
            gap = std::max(gap, breach.radius - length({away.x, std::min(away.y, 0.0f), away.z}));
        }
        return gap;
    };
    const BakePtr baked = context.bake(key.value(), [&] {
        return bake(
            [&](Vec3 point) {
                return ShapeSample{distance(point), Material::Plain};
            },
            {-half, half}, int(std::clamp(3 * largest(half) / smallest(half), 64.0f, 256.0f)));
    });
    const Region region = lowered.prop.region
        = {Shape(distance, {-half, half}, smallest(dam.size), key.value()), dam.pose()};
    lowered.prop.mesh = {baked, &baked->mesh};
    paint(lowered.prop, dam.color, dam.finish, entity);
    lowered.solid = Collider{{region, region}};
    return lowered;
}

} // namespace

const ObjectType& damType()
{
    static const ObjectType type = [] {
        Table<Dam> table;
        addPlacement(table);
        addSize(table, &Dam::size);
        table.add("breakable", &Dam::breakable, "Breakable",
                  "A blast takes away what is within its radius, and all above that.");
        table.add("color", &Dam::color, "Colour", "The colour of its surface.").lookOnly();
        addFinish(table);
        addLifetime(table);
        return ObjectType{
            {"dam",
             "Dam",
             "A wall that a blast can breach.",
             table.rows(),
             {Trait::Object, Trait::Solid, Trait::Breakable, Trait::Sized, Trait::LifeSize}},
            lowerDam};
    }();
    return type;
}

} // namespace tw
