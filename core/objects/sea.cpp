#include "core/objects/object_types.h"
#include "core/scene/solver_type.h"

namespace tw {
namespace {

struct SeaSettings : Placed, Sea { };

Lowered lowerSea(const Entity& entity, const LoweringContext& context)
{
    const auto settings = entity.read<SeaSettings>();
    Lowered lowered;
    Sea& sea = lowered.sea.emplace(static_cast<const Sea&>(settings));
    sea.level = settings.position.y;
    sea.gravity = context.gravity;
    Bounds water;
    for (const Domain& domain : context.domains)
        water = water.joined(domain.bounds());
    water.high.y = std::max(sea.level, water.low.y + 1e-3f);
    lowered.prop.role = Role::Water;
    lowered.prop.region
        = {Shape(Shape::Kind::Box, max(water.size(), Vec3::all(1e-3f))), {water.middle()}};
    return lowered;
}

Condition hasSeaSide()
{
    return {"Waves and currents come in by a side of a domain that is \"sea\".",
            [](const Entity&, const Surroundings& surroundings) {
                return std::any_of(
                    surroundings.domains.begin(), surroundings.domains.end(),
                    [](const Entity* domain) { return domainOf(*domain).isOpenWater(); });
            }};
}

Condition isAbove0(const char* key, const char* reason)
{
    return {reason, [key](const Entity& sea, const Surroundings& surroundings) {
                return sea.get<double>(key) > 0 || surroundings.scene.trackOf(sea.name, key);
            }};
}

} // namespace

const ObjectType& seaType()
{
    static const ObjectType type = [] {
        Table<SeaSettings> table;
        addPlacement(table);
        ignoreRotation(table);
        table
            .add("height", &Sea::height, "Wave height",
                 "From trough to crest. For an irregular sea it is the significant height.")
            .in("m")
            .range(0, 100)
            .animated();
        table
            .add("period", &Sea::period, "Period",
                 "From one crest to the next. An irregular sea has most of its energy there.")
            .in("s")
            .range(0.05, 1000);
        table
            .add("heading", &Sea::heading, "Heading",
                 "At 0 the waves travel toward +x, and at 90 toward -z.")
            .in("°")
            .range(-360, 360);
        table
            .add("irregularity", &Sea::irregularity, "Irregularity",
                 "At 0 it is one regular train of waves, and at 1 it has the spectrum of a real "
                 "sea.")
            .range(0, 1);
        table
            .add("spread", &Sea::spread, "Spread",
                 "How far the waves of an irregular sea stray from its heading.")
            .in("°")
            .range(0, 90);
        table.add("current", &Sea::current, "Current", "How all its water moves, along x and z.")
            .in("m/s")
            .range(-100, 100);
        table.add("seed", &Sea::seed, "Seed", "Each number gives other waves.").range(0, 2e9);
        table.onlyIf(hasSeaSide(),
                     {"height", "period", "heading", "irregularity", "spread", "current", "seed"});
        table.onlyIf(isAbove0("height", "A calm sea has no waves."),
                     {"heading", "irregularity", "spread", "seed"});
        table.onlyIf(isAbove0("irregularity", "Regular waves are all alike."), {"spread", "seed"});
        table.onlyIf(needs(Capability::Depth, "In a 2D domain, waves run along x."), {"spread"});
        addLifetime(table);
        table.onlyIf(
            {"The sea is poured once, and only a sea side would miss it.", hasSeaSide().holds},
            {"stop"});
        table.onlyIf(nowhere("Water is always drawn."), {"hidden"});
        return ObjectType{{"sea",
                           "Sea",
                           "Fills the domains up to its position, and sends waves and a current in "
                           "by their sea sides.",
                           table.rows(),
                           {Trait::Object, Trait::IgnoresRotation, Trait::Seeded, Trait::Sea}},
                          lowerSea};
    }();
    return type;
}

} // namespace tw
