#include "core/base/noise.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct Pond : Placed {
    float radius = 19, depth = 2.4f;
    int seed = 1;
};

// How far out a point is: 0 in the middle and 1 at the rim.
float reachOf(const Pond& pond, Vec3 local)
{
    const Vec3 outward = normalized({local.x, 0, local.z});
    const float u = 0.5f + 0.3f * outward.x, v = 0.5f + 0.3f * outward.z;
    const float inlets
        = 0.75f * noise(u, v, 4, 4, pond.seed) + 0.25f * noise(u, v, 11, 11, pond.seed + 1);
    return length(local.x, local.z) / (pond.radius * (1 - 0.3f * inlets));
}

Lowered lowerPond(const Entity& entity, const LoweringContext& /*context*/)
{
    const auto pond = entity.read<Pond>();
    const Pose pose{pond.position, Mat3::fromAngles({0, pond.rotation.y, 0})};
    const uint64_t key = Hasher().addBytes("pond").add(pond.radius, pond.depth, pond.seed).value();
    const float freeboard = std::min(0.1f, pond.depth / 2);
    const auto distance = [pond, freeboard](Vec3 local) {
        return std::max({(reachOf(pond, local) - 1) * 0.6f * pond.radius, local.y + freeboard,
                         -pond.depth - local.y});
    };
    Lowered lowered;
    lowered.prop.role = Role::Water;
    const Region water = lowered.prop.region = {
        Shape(distance,
              {{-pond.radius, -pond.depth, -pond.radius}, {pond.radius, -freeboard, pond.radius}},
              pond.depth / 4, key),
        pose};
    lowered.fill = {water, {}};

    // The ground is brought to the level of its position at the rim, so that it holds on a slope
    // too.
    // The banks are steep, so that waves come back from them instead of breaking.
    constexpr float bank = 1.3f;
    const auto reshape = [pond, pose](Vec3 point, float) {
        const float reach = reachOf(pond, pose.toLocal(point)), square = reach * reach,
                    eighth = square * square * square * square;
        return reach < 1
                   ? pond.position.y - pond.depth * (1 - 0.5f * square - 0.5f * eighth * eighth)
                   : mix(pond.position.y, point.y, smoothStep(1.04f, bank, reach));
    };
    const auto dress = [pond, pose](Vec3 point, Cover& cover) {
        const Vec3 local = pose.toLocal(point),
                   across = local / (4 * pond.radius) + Vec3::all(0.5f);
        const float reach = reachOf(pond, local) + 0.06f * noise(across.x, across.z, 70, 70, 3);
        cover.color = mix(cover.color, {0.42f, 0.34f, 0.23f}, smoothStep(1.11f, 1.04f, reach));
    };
    lowered.earthwork
        = {water.bounds().grown((bank - 1) * pond.radius), water.digest(), reshape, 0, dress};
    return lowered;
}

} // namespace

const ObjectType& pondType()
{
    static const ObjectType type = [] {
        Table<Pond> table;
        addPlacement(table);
        table.holdStill();
        table
            .add("radius", &Pond::radius, "Radius",
                 "The furthest that its rim may be from its middle.")
            .in("m")
            .range(0.01, 1e4);
        table.add("depth", &Pond::depth, "Depth", "Of its middle, below the ground.")
            .in("m")
            .range(0.001, 1e3);
        table.add("seed", &Pond::seed, "Seed", "Each number gives it a different outline.")
            .range(0, 2e9);
        addLifetime(table);
        table.onlyIf(needs(Capability::Bed, "Only a pond has ground to dig."), {"stop"});
        table.onlyIf(nowhere("A pond always draws its ground."), {"hidden"});
        return ObjectType{
            {"pond",
             "Pond",
             "A bowl with muddy banks, full to 0.1 m below its position, which is at ground level.",
             table.rows(),
             {Trait::Object, Trait::Round, Trait::Seeded, Trait::LifeSize}},
            lowerPond};
    }();
    return type;
}

} // namespace tw
