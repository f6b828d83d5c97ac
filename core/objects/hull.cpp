#include "core/geometry/hull_shape.h"
#include "core/objects/object_types.h"
#include "core/objects/rigid.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Hull : Placed, Rigid {
    Vec3 size{0.74f, 0.52f, 0.26f};
    std::vector<Section> sections{
        {0, {{0, 0.3}, {0.36, 0.35}, {0.62, 0.46}, {0.73, 0.62}, {0.76, 0.8}}},
        {0.2, {{0, 0.05}, {0.42, 0.16}, {0.78, 0.32}, {0.91, 0.52}, {0.94, 0.74}}},
        {0.45, {{0, 0}, {0.5, 0.08}, {0.86, 0.25}, {0.98, 0.48}, {1, 0.73}}},
        {0.7, {{0, 0}, {0.3, 0.11}, {0.6, 0.3}, {0.78, 0.54}, {0.88, 0.8}}},
        {0.88, {{0, 0.02}, {0.11, 0.17}, {0.25, 0.38}, {0.39, 0.64}, {0.52, 0.91}}},
        {1, {{0, 0.12}, {0.01, 0.3}, {0.02, 0.52}, {0.03, 0.76}, {0.05, 1}}}};
    float rake = 24, bulwark = 0.14f, deckhouse = 0.5f, wheelhouse = 0.85f, mast = 1.9f,
          mastLean = 9;
    float railing = 0.19f, missingPosts = 0.2f, rust = 0.5f;
    int seed = 1;
    bool afloat = false;
    Color color{0x86c5bb}, rustColor{0xc0622a};
    Finish::Kind finish = Finish::Kind::Paint;
};

Lowered lowerHull(const Entity& entity, const LoweringContext& context)
{
    const auto hull = entity.read<Hull>();
    const HullFittings fittings{hull.rake,       hull.bulwark,      hull.deckhouse,
                                hull.wheelhouse, hull.mast,         hull.mastLean,
                                hull.railing,    hull.missingPosts, hull.seed};
    Hasher key;
    key.addBytes("hull").add(hull.size, fittings);
    for (const Section& section : hull.sections)
        for (const auto& point : section.points)
            key.add(section.x, point);
    Lowered lowered = lowerBaked(
        hull, key.value(), [&] { return bakeHull(hull.size, hull.sections, fittings); },
        {hull.color, hull.rustColor, hull.rust, float(hull.seed % 97), hull.finish}, context);
    if (hull.afloat) {
        lowered.solid.reset();
        lowered.body = hull.bodyOf(lowered.prop.region);
        lowered.body->boat = true;
    }
    return lowered;
}

} // namespace

const ObjectType& hullType()
{
    static const ObjectType type = [] {
        Table<Hull> table;
        addPlacement(table);
        addSize(table, &Hull::size);
        table.add("rake", &Hull::rake, "Bow rake", "How far the bow overhangs.")
            .in("°")
            .range(0, 60);
        table
            .add("bulwark", &Hull::bulwark, "Bulwark",
                 "How far below the sheer the deck lies, in depths of the hull. At 1 the boat is "
                 "open.")
            .range(0, 1);
        table
            .add("deckhouse", &Hull::deckhouse, "Deckhouse",
                 "Its height in depths of the hull, or 0 for none.")
            .range(0, 3);
        table
            .add("wheelhouse", &Hull::wheelhouse, "Wheelhouse",
                 "Its height in depths of the hull, or 0 for none.")
            .range(0, 3);
        table.add("mast", &Hull::mast, "Mast", "Its height in depths of the hull, or 0 for none.")
            .range(0, 6);
        table.add("mast_lean", &Hull::mastLean, "Mast lean", "How far the mast leans astern.")
            .in("°")
            .range(-45, 45);
        table
            .add("railing", &Hull::railing, "Railing",
                 "Its height in depths of the hull, or 0 for none.")
            .range(0, 1);
        table
            .add("missing_posts", &Hull::missingPosts, "Missing posts",
                 "The share of the railing's posts that are gone.")
            .range(0, 1);
        table.add("seed", &Hull::seed, "Seed", "Picks the missing posts and the patches of rust.")
            .range(0, 2e9);
        table.add("rust", &Hull::rust, "Rust", "How much of the paint has flaked away.")
            .range(0, 1)
            .lookOnly()
            .animated();
        table.add("color", &Hull::color, "Colour", "The colour of the paint.").lookOnly();
        addFinish(table);
        table.add("rust_color", &Hull::rustColor, "Rust colour", "The colour under the paint.")
            .lookOnly();
        table.add("afloat", &Hull::afloat, "Afloat",
                  "It is a body, which floats and drifts, instead of standing fast.");
        addBodyRows(table);
        table.onlyIf(
            whenKeyIs("afloat", {true}, "A hull stands fast unless it is afloat."),
            {"mass", "density", "velocity", "friction", "bounce", "hollow", "thrust", "torque"});
        table.onlyIf(needs(Capability::Depth, "A flat scene shows only the outline of each solid."),
                     {"rust", "rust_color"});
        addLifetime(table);
        table.add("sections", &Hull::sections, "Sections",
                  "Half cross-sections from stern to bow, each from keel to sheer.");
        return ObjectType{{"hull",
                           "Hull",
                           "A boat lofted from cross-sections, bow toward +x.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Seeded, Trait::Hull}},
                          lowerHull};
    }();
    return type;
}

} // namespace tw
