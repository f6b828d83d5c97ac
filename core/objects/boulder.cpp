#include "core/geometry/boulder_shape.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Boulder : Placed {
    Vec3 size{0.3f, 0.3f, 0.25f};
    int seed = 1, facets = 13, ledges = 5, clefts = 2;
    float ledgeDepth = 0.6f, lean = 10, moss = 0.5f;
    Color color{0x5a626e}, mossColor{0x587434};
    Finish::Kind finish = Finish::Kind::Paint;
};

Lowered lowerBoulder(const Entity& entity, const LoweringContext& context)
{
    const auto boulder = entity.read<Boulder>();
    const BoulderRecipe recipe{boulder.size,       boulder.seed,   boulder.facets, boulder.ledges,
                               boulder.ledgeDepth, boulder.clefts, boulder.lean};
    return lowerBaked(
        boulder, Hasher().addBytes("boulder").add(recipe).value(),
        [&] { return bakeBoulder(recipe); },
        {boulder.color, boulder.mossColor, boulder.moss, float(boulder.seed % 97), boulder.finish},
        context);
}

} // namespace

const ObjectType& boulderType()
{
    static const ObjectType type = [] {
        Table<Boulder> table;
        addPlacement(table);
        addSize(table, &Boulder::size);
        table.add("seed", &Boulder::seed, "Seed", "Each number grows a different rock.")
            .range(0, 2e9);
        table
            .add("facets", &Boulder::facets, "Facets",
                 "Few give a blocky rock, and many a rounder one.")
            .range(6, 48);
        table.add("ledges", &Boulder::ledges, "Ledges", "The steps between its layers.")
            .range(0, 12);
        table
            .add("ledge_depth", &Boulder::ledgeDepth, "Ledge depth",
                 "How far the layers stand out from one another.")
            .range(0, 1);
        table.add("clefts", &Boulder::clefts, "Clefts", "Splits that run down from the top.")
            .range(0, 8);
        table
            .add("lean", &Boulder::lean, "Lean",
                 "How far it leans over, in a direction that the seed picks.")
            .in("°")
            .range(-35, 35);
        table.add("moss", &Boulder::moss, "Moss", "How much of what faces up is mossy.")
            .range(0, 1)
            .lookOnly()
            .animated();
        table.add("color", &Boulder::color, "Colour", "The colour of the stone.").lookOnly();
        addFinish(table);
        table.add("moss_color", &Boulder::mossColor, "Moss colour", "The colour of the moss.")
            .lookOnly();
        table.onlyIf(needs(Capability::Depth, "A flat scene shows only the outline of each solid."),
                     {"moss", "moss_color"});
        addLifetime(table);
        return ObjectType{
            {"boulder",
             "Boulder",
             "A rock of split slate, grown in its box from a seed.",
             table.rows(),
             {Trait::Object, Trait::Solid, Trait::Sized, Trait::Seeded, Trait::Boulder}},
            lowerBoulder};
    }();
    return type;
}

} // namespace tw
