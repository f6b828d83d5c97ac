#include "core/geometry/distances.h"
#include "core/geometry/kit.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

constexpr int lanes = 6;
constexpr float laneWidth = 2.1f, shallowEnd = 1.1f, deepEnd = 2.8f;
constexpr Vec3 half{11.4f, 0, lanes* laneWidth / 2}, deck{16, 0, 13};
constexpr Vec3 house{-4, 1.5f, -10.4f}, houseSize{11, 3, 4};

struct Pool : Placed {
    Color color{0xe8d9b8};
};

// What stood where a blast has gone off is missing.
std::shared_ptr<const Mesh> buildings(const std::vector<Blast>& blasts)
{
    const auto stands = [&](Vec3 foot) {
        return std::none_of(blasts.begin(), blasts.end(), [&](const Blast& blast) {
            return length(foot - blast.position) < blast.radius;
        });
    };
    Kit kit;
    kit.box(house, houseSize, Material::Cabin)
        .add(Shape::Kind::Box, house + Vec3{0, 2.1f, 0},
             {houseSize.x + 0.9f, 1.2f, houseSize.z + 0.9f}, Material::Roof, {}, {0.72f, 1, 0.04f});
    for (int bay = -2; bay <= 2; ++bay)
        kit.box({house.x + 2.1f * float(bay), bay % 2 ? 1.05f : 2.0f, house.z + houseSize.z / 2},
                {1.0f, bay % 2 ? 2.1f : 0.7f, 0.1f}, bay % 2 ? Material::Deck : Material::Window);
    for (int lane = 0; lane < lanes; ++lane) // Starting blocks.
        if (const Vec3 middle{half.x + 0.55f, 0.3f, (float(lane) + 0.5f) * laneWidth - half.z};
            stands(middle))
            kit.box(middle, {0.55f, 0.6f, 0.55f}, Material::Cabin);
    const Vec3 yard = deck - Vec3{0.3f, 0, 0.3f};
    const Vec3 corners[]
        = {{-yard.x, 0, -yard.z}, {yard.x, 0, -yard.z}, {yard.x, 0, yard.z}, {-yard.x, 0, yard.z}};
    for (int side = 0; side < 4; ++side) {
        const Vec3 from = corners[side], to = corners[(side + 1) % 4];
        const int posts = int(length(to - from) / 0.8f);
        for (int post = 0; post < posts; ++post) {
            const Vec3 foot = mix(from, to, float(post) / float(posts)),
                       next = mix(from, to, float(post + 1) / float(posts));
            if (!stands(foot) || !stands(next))
                continue;
            kit.bar(foot, foot + Vec3{0, post % 4 ? 1.5f : 1.7f, 0}, post % 4 ? 0.04f : 0.1f,
                    Material::Iron);
            for (const float height : {0.3f, 1.5f})
                kit.bar(foot + Vec3{0, height, 0}, next + Vec3{0, height, 0}, 0.06f,
                        Material::Iron);
        }
    }
    return kit.finish();
}

// Metres outside a rectangle about the middle.
float outside(Vec3 local, Vec3 rectangle)
{
    return std::max(std::abs(local.x) - rectangle.x, std::abs(local.z) - rectangle.z);
}

Cover coverAt(Vec3 local, Vec3 paving)
{
    if (const float gap = outside(local, half); gap > 0.1f)
        return {gap < 0.6f ? Vec3::all(0.93f) : paving * 0.86f, 0.25f};
    const float offLine = std::abs(std::fmod(local.z + half.z, laneWidth) - laneWidth / 2),
                toEnd = half.x - 1.8f - std::abs(local.x);
    const bool marked = toEnd > 0 && offLine < (toEnd < 0.3f ? 0.5f : 0.14f);
    return {marked ? Vec3{0.08f, 0.16f, 0.4f} : Vec3{0.66f, 0.9f, 0.96f}, 0};
}

Lowered lowerPool(const Entity& entity, const LoweringContext& context)
{
    const auto pool = entity.read<Pool>();
    const Pose pose{pool.position, Mat3::fromAngles({0, pool.rotation.y, 0})};
    Lowered lowered;
    Hasher key;
    key.addBytes("pool");
    const std::vector<Blast> blasts = blastsAgainst(lowered, key, pose, deck, context);
    const Bounds yard{-deck, deck + Vec3{0, 4.2f, 0}};
    const auto built = [](Vec3 local) { return boxDistance(local - house, houseSize / 2); };
    lowered.prop.region = {Shape(built, yard, houseSize.y, key.value()), pose};
    lowered.prop.mesh = keptMesh(
        key.value(), [&] { return buildings(blasts); }, context);
    lowered.prop.finish.color = pool.color;
    const Region bathhouse{Shape(Shape::Kind::Box, houseSize), pose * Pose{house}};
    lowered.solid = Collider{{bathhouse, bathhouse}};
    lowered.fill = {{Shape(Shape::Kind::Box, {2 * half.x, deepEnd - 0.1f, 2 * half.z}),
                     pose * Pose{{0, -(deepEnd + 0.1f) / 2, 0}}},
                    {}};

    // Its real wall is thinner than a cell, so a pit in the ground stands for it.
    constexpr float bank = 4;
    const auto reshape = [pose](Vec3 point, float) {
        const Vec3 local = pose.toLocal(point);
        if (outside(local, half) < 0)
            return pose.position.y
                   - mix(shallowEnd, deepEnd, saturate(0.5f + local.x / (1.2f * half.x)));
        return mix(pose.position.y, point.y, smoothStep(0, bank, outside(local, deck)));
    };
    const auto dress = [pose, paving = channelsOf(pool.color)](Vec3 point, Cover& cover) {
        if (const Vec3 local = pose.toLocal(point); outside(local, deck) < 0)
            cover = coverAt(local, paving);
    };
    lowered.earthwork = {pose.toParent(yard.grown(bank)),
                         Hasher().addBytes("pool").add(pose).value(),
                         reshape,
                         0,
                         dress,
                         pool.color};
    return lowered;
}

} // namespace

const ObjectType& poolType()
{
    static const ObjectType type = [] {
        Table<Pool> table;
        addPlacement(table);
        table.holdStill();
        table.add("color", &Pool::color, "Colour", "The colour of the deck and the bathhouse.")
            .lookOnly();
        addLifetime(table);
        return ObjectType{{"pool",
                           "Pool",
                           "A swimming pool of six lanes along x, 22.8 by 12.6 m and 1.1 to 2.8 m "
                           "deep. Its position is at deck level.",
                           table.rows(),
                           {Trait::Object, Trait::LifeSize}},
                          lowerPool};
    }();
    return type;
}

} // namespace tw
