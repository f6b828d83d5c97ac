#include "core/base/exact_math.h"
#include "core/geometry/kit.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

constexpr float secondsToEmpty = 2;

struct Tower : Placed {
    float height = 10, volume = 120;
    Color color{0x9fc4cc};
    Finish::Kind finish = Finish::Kind::Paint;
};

// Both have a tank as wide as it is tall, of unit size, whose bottom is `legs` above the ground.
std::shared_ptr<const Mesh> towerMesh(float legs, bool whole)
{
    using Kind = Shape::Kind;
    Kit kit;
    const auto legAt = [&](int leg, float share) {
        return Mat3::fromAngles({0, 45 + 90 * float(leg), 0})
               * Vec3{mix(0.72f, 0.44f, share), legs * share, 0};
    };
    for (int leg = 0; leg < 4; ++leg) {
        kit.bar(legAt(leg, -0.03f), legAt(leg, 1), 0.05f, Material::Iron);
        for (const float from : {0.0f, 0.5f})
            kit.bar(legAt(leg, from + 0.5f), legAt(leg + 1, from + 0.5f), 0.03f, Material::Iron)
                .bar(legAt(leg, from), legAt(leg + 1, from + 0.5f), 0.016f, Material::Iron)
                .bar(legAt(leg + 1, from), legAt(leg, from + 0.5f), 0.016f, Material::Iron);
    }
    // Burst, it has lost its bottom and most of its staves.
    constexpr int staves = 24;
    for (int stave = 0; stave < staves; ++stave) {
        const float degrees = 360.0f * float(stave) / staves,
                    kept = whole ? 1 : 0.15f + 0.2f * float(stave * 7 % 5);
        const Vec3 outward = Mat3::fromAngles({0, degrees, 0}).z;
        if (whole || stave % 6 < 4)
            kit.add(Kind::Box, outward * 0.49f + Vec3{0, legs + 1 - kept / 2, 0},
                    {0.133f, kept, 0.02f}, Material::Planking, {0, degrees, 0});
    }
    for (int leg = 0; leg < 4; ++leg)
        kit.bar(legAt(leg, 1), legAt(leg, 1) + Vec3{0, 1, 0}, 0.04f, Material::Iron);
    if (whole)
        kit.add(Kind::Cylinder, {0, legs, 0}, {1.1f, 0.04f, 1.1f}, Material::Iron);
    return kit
        .add(Kind::Cylinder, {0, legs + 1.14f, 0}, {1.12f, 0.28f, 1.12f}, Material::Roof, {},
             {0.02f, 1, 0.02f})
        .finish();
}

Lowered lowerTower(const Entity& entity, const LoweringContext& context)
{
    const auto tower = entity.read<Tower>();
    const auto width = float(power(4 / pi * tower.volume, 1.0 / 3)),
               age = float(context.time - tower.start);
    const float legs = tower.height / width;
    Lowered lowered;
    const Bounds box{{-width / 2, 0, -width / 2},
                     {width / 2, tower.height + 1.3f * width, width / 2}};
    lowered.prop.region
        = {Shape([box](Vec3 point) { return box.distanceTo(point); }, box, width, 1), tower.pose()};
    lowered.prop.mesh = keptMesh(
        Hasher().addBytes("tower").add(legs, age < 0).value(),
        [&] { return towerMesh(legs, age < 0); }, context);
    lowered.prop.meshScale = Vec3::all(width);
    lowered.prop.finish = {tower.color, {0xa8602e}, 0.3f, 0, tower.finish};
    lowered.changesByItself = true;

    // Its flow swells and dies smoothly, so that any frame rate adds up to its volume.
    const double swell
        = age > 0 && age < secondsToEmpty ? 1 - cosDegrees(360 * age / secondsToEmpty) : 0;
    lowered.source = {{Shape(Shape::Kind::Cylinder, {0.9f * width, 0.3f * width, 0.9f * width}),
                       tower.pose() * Pose{{0, tower.height + 0.15f * width, 0}}},
                      {0, swell > 0 ? -2.0f : 0, 0},
                      float(tower.volume * swell / secondsToEmpty),
                      false,
                      {},
                      {2.2f, 0.3f, float(1100 * swell)}};
    return lowered;
}

} // namespace

const ObjectType& towerType()
{
    static const ObjectType type = [] {
        Table<Tower> table;
        addPlacement(table);
        table.add("height", &Tower::height, "Height", "Of the bottom of its tank.")
            .in("m")
            .range(0.01, 200);
        table.add("volume", &Tower::volume, "Volume", "The water that it holds.")
            .in("m³")
            .range(1e-6, 1e5);
        table.add("color", &Tower::color, "Colour", "The colour of the paint.").lookOnly();
        addFinish(table);
        addLifetime(table);
        return ObjectType{
            {"tower",
             "Water tower",
             "Bursts at its start, and drops all its water. Its position is at its foot.",
             table.rows(),
             {Trait::Object, Trait::Breakable, Trait::StandsUntilStart, Trait::LifeSize}},
            lowerTower};
    }();
    return type;
}

} // namespace tw
