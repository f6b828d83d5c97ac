#include "core/geometry/kit.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

constexpr float fullUntil = 20, stopsAt = 32; // Seconds after it breaks. Tuned by eye.

struct Hydrant : Placed {
    float height = 5, flow = 0.012f;
    Color color{0xd0342c};
    Finish::Kind finish = Finish::Kind::Paint;
};

std::shared_ptr<const Mesh> hydrantMesh(bool whole)
{
    using Kind = Shape::Kind;
    Kit kit;
    kit.add(Kind::Cylinder, {0, 0.04f, 0}, {0.42f, 0.08f, 0.42f}, Material::Plain)
        .add(Kind::Cylinder, {0, 0.1f, 0}, {0.24f, 0.2f, 0.24f}, Material::Iron);
    // Broken, it lies beside its stump.
    const Pose pose = whole ? Pose{} : Pose{{0.5f, 0.16f, 0.3f}, Mat3::fromAngles({0, 0, -90})};
    const Vec3 turn{0, 0, whole ? 0.0f : -90.0f};
    return kit
        .add(Kind::Cylinder, pose.toParent(Vec3{0, 0.4f, 0}), {0.28f, 0.64f, 0.28f},
             Material::Plain, turn)
        .add(Kind::Sphere, pose.toParent(Vec3{0, 0.72f, 0}), Vec3::all(0.33f), Material::Plain)
        .add(Kind::Cylinder, pose.toParent(Vec3{0, 0.52f, 0}), {0.14f, 0.48f, 0.14f},
             Material::Cabin, {90, 0, 0})
        .finish();
}

Lowered lowerHydrant(const Entity& entity, const LoweringContext& context)
{
    const auto hydrant = entity.read<Hydrant>();
    static const std::shared_ptr<const Mesh> whole = hydrantMesh(true), broken = hydrantMesh(false);
    const auto age = float(context.time - hydrant.start);
    Lowered lowered;
    const Bounds box{{-0.25f, 0, -0.25f}, {0.25f, 0.9f, 0.25f}};
    lowered.prop.region = {Shape([box](Vec3 point) { return box.distanceTo(point); }, box, 0.5f, 1),
                           hydrant.pose()};
    lowered.prop.mesh = age < 0 ? whole : broken;
    paint(lowered.prop, hydrant.color, hydrant.finish, entity);
    lowered.changesByItself = true;

    const float strength = age < 0 ? 0 : saturate((stopsAt - age) / (stopsAt - fullUntil));
    const Pose mouth = hydrant.pose() * Pose{{0, 0.25f, 0}};
    const float speed
        = std::sqrt(2 * context.gravity * std::max(hydrant.height - 0.25f, 0.01f) * strength);
    // At full strength its widest drops land 1.4 times its height away.
    lowered.source = {{Shape(Shape::Kind::Sphere, Vec3::all(0.1f)), mouth},
                      mouth.rotation.y * speed,
                      hydrant.flow * strength,
                      false,
                      {},
                      {0.365f * speed, 0.075f, 700 * strength}};
    return lowered;
}

} // namespace

const ObjectType& hydrantType()
{
    static const ObjectType type = [] {
        Table<Hydrant> table;
        addPlacement(table);
        table.add("height", &Hydrant::height, "Height", "Of its jet, at full strength.")
            .in("m")
            .range(0.3, 100);
        table.add("flow", &Hydrant::flow, "Flow", "The water that it throws, at full strength.")
            .in("m³/s")
            .range(0, 100)
            .onlyIf(needs(Capability::FreeSurface,
                          "Ink fills its domain already, so only a velocity moves it."));
        table.add("color", &Hydrant::color, "Colour", "The colour of the paint.").lookOnly();
        addFinish(table);
        addLifetime(table);
        return ObjectType{{"hydrant",
                           "Hydrant",
                           "Breaks at its start, and throws a jet for 20 s that dies away by 32 s. "
                           "Its position is at its foot.",
                           table.rows(),
                           {Trait::Object, Trait::Breakable, Trait::StandsUntilStart,
                            Trait::LifeSize, Trait::FeelsGravity}},
                          lowerHydrant};
    }();
    return type;
}

} // namespace tw
