#include "core/base/exact_math.h"
#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"
#include "core/scene/object_type.h"

namespace tw {
namespace {

struct Tie : Placed {
    Joint::Kind kind = Joint::Kind::Hinge;
    std::string body{}, to{};
    Vec3 axis{0, 0, 1}, attachment{};
    float length = 0, motorSpeed = 0, motorLimit = 0;
};

Lowered lowerJoint(const Entity& entity, const LoweringContext& context)
{
    const auto tie = entity.read<Tie>();
    const Vec3 axis
        = tie.pose().rotation * (tie.axis == Vec3{} ? Vec3{0, 0, 1} : normalized(tie.axis));
    Lowered lowered;
    lowered.joint
        = {tie.kind,
           tie.position,
           axis,
           tie.attachment,
           tie.length,
           tie.motorSpeed * (tie.kind == Joint::Kind::Hinge ? float(radiansPerDegree) : 1),
           tie.motorLimit};

    // A pin along its axis, of a size that shows in its domain.
    const float size = 0.1f * largest(context.domains.front().bounds().size());
    Prop& prop = lowered.prop;
    prop.role = Role::Gauge;
    prop.mesh = unitMesh(Shape::Kind::Cylinder);
    prop.finish.color = Color{0xc9b48a};
    prop.stretchRod(tie.position - axis * (size / 2), tie.position + axis * (size / 2), size / 6);
    return lowered;
}

} // namespace

const ObjectType& jointType()
{
    static const ObjectType type = [] {
        Table<Tie> table;
        addPlacement(table);
        table.holdStill();
        table.addChoice("kind", &Tie::kind, {"hinge", "slider", "rope"}, "Kind",
                        "A hinge turns about its axis, and a slider runs along it. A rope leads "
                        "from the joint's position to the body.");
        table.add("body", &Tie::body, "Body", "The body that it holds.").namesObject();
        table
            .add("to", &Tie::to, "To",
                 "The body that it is fixed to. Without one, that is the tank.")
            .namesObject();
        table.add("axis", &Tie::axis, "Axis",
                  "Its direction, which turns with the joint's rotation.");
        table
            .add("motor_speed", &Tie::motorSpeed, "Motor speed",
                 "Degrees a second for a hinge, anticlockwise seen from the axis's tip, and m/s "
                 "for a slider. At 0 the joint is free.")
            .range(-5000, 5000)
            .animated();
        table
            .add("motor_limit", &Tie::motorLimit, "Motor limit",
                 "The most that the motor gives: N·m for a hinge, and N for a slider. At 0 there "
                 "is no limit.")
            .range(0, 1e12)
            .animated();
        table
            .add("length", &Tie::length, "Length",
                 "Of the rope. At 0 it is as long as the way to the body is at first.")
            .in("m")
            .range(0, 1e5)
            .animated();
        table
            .add("attachment", &Tie::attachment, "Attachment",
                 "Where the rope is tied, from the body's middle and in its own axes.")
            .in("m")
            .range(-1e4, 1e4);
        addLifetime(table);
        table.onlyIf(whenKeyIs("kind", {"hinge", "slider"}, "A rope has no axis and no motor."),
                     {"rotation", "axis", "motor_speed", "motor_limit"});
        table.onlyIf(whenKeyIs("kind", {"rope"}, "Only a rope has a length and an attachment."),
                     {"length", "attachment"});
        table.onlyIf({"Without a speed there is no motor.",
                      [](const Entity& entity, const Surroundings& surroundings) {
                          return entity.get<double>("motor_speed") != 0
                                 || surroundings.scene.trackOf(entity.name, "motor_speed");
                      }},
                     {"motor_limit"});
        return ObjectType{
            {"joint",
             "Joint",
             "A hinge, a slider or a rope that ties a body to another, or to the tank.",
             table.rows(),
             {Trait::Object, Trait::Joint}},
            lowerJoint};
    }();
    return type;
}

} // namespace tw
