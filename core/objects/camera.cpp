#include "core/base/exact_math.h"
#include "core/geometry/unit_meshes.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct SceneCamera : Placed {
    Vec3 lookAt{0.5f, 0.3f, 0.5f};
    float fieldOfView = 30, roll = 0;
};

Lowered lowerCamera(const Entity& entity, const LoweringContext& context)
{
    auto camera = entity.read<SceneCamera>();
    const Pose& frame = context.parentFrame;
    const Vec3 back = frame.toLocal(camera.position) - camera.lookAt;
    const Mat3 upright = Mat3::fromAngles({-float(atan2Degrees(back.y, length(back.x, back.z))),
                                           float(atan2Degrees(back.x, back.z)), 0});
    camera.lookAt = frame.toParent(camera.lookAt);
    Lowered lowered;
    Prop& prop = lowered.prop;
    prop.role = Role::Gauge;
    prop.meshScale = Vec3::all(std::max(0.025f * length(camera.lookAt - camera.position), 0.01f));
    prop.region = {Shape(Shape::Kind::Sphere, prop.meshScale), {camera.position}};
    prop.mesh = unitMesh(Shape::Kind::Sphere);
    prop.viewpoint = {camera.position, camera.lookAt, camera.fieldOfView};
    if (camera.roll != 0 || !camera.parent.empty())
        prop.viewpoint->up = frame.rotation * upright * Mat3::fromAngles({0, 0, camera.roll}).y;
    return lowered;
}

} // namespace

const ObjectType& cameraType()
{
    static const ObjectType type = [] {
        Table<SceneCamera> table;
        addPlacement(table);
        ignoreRotation(table);
        table
            .add("look_at", &SceneCamera::lookAt, "Look at",
                 "The point in the middle of the picture. It is in the same frame as the position.")
            .in("m")
            .range(-1e5, 1e5)
            .lookOnly()
            .animated();
        table
            .add("field_of_view", &SceneCamera::fieldOfView, "Field of view",
                 "Across the shorter side of the picture.")
            .in("°")
            .range(1, 140)
            .lookOnly()
            .animated();
        table.add("roll", &SceneCamera::roll, "Roll", "How far it leans to its left.")
            .in("°")
            .lookOnly()
            .animated();
        addLifetime(table);
        return ObjectType{{"camera",
                           "Camera",
                           "A view for rendering. It stays where it is when the tank moves.",
                           table.rows(),
                           {Trait::Object, Trait::IgnoresRotation, Trait::Camera}},
                          lowerCamera};
    }();
    return type;
}

} // namespace tw
