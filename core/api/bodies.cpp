// The calls for bodies, and for a host's own physics.
#include "core/api/instance.h"

using namespace tw;
using namespace tw::api;

namespace {

HostShape shapeOf(const tw_shape& shape)
{
    constexpr Shape::Kind kinds[]
        = {Shape::Kind::Box, Shape::Kind::Sphere, Shape::Kind::Cylinder, Shape::Kind::Field};
    const auto kind = as<uint32_t>(shape.kind);
    if (kind > TW_MESH)
        throw InputError("there is no kind of shape " + std::to_string(kind));
    if (kind != TW_MESH)
        return {kinds[kind], as<Vec3>(shape.size)};
    return {kinds[kind],
            {},
            {reinterpret_cast<const Vec3*>(required(shape.points, "points")), shape.point_count},
            {reinterpret_cast<const Triangle*>(required(shape.indices, "indices")),
             shape.triangle_count}};
}

Shove shoveOf(tw_vec3 vector, const tw_vec3* point, bool isImpulse)
{
    return {.linear = as<Vec3>(vector),
            .point = point ? as<Vec3>(*point) : Vec3{},
            .hasPoint = point != nullptr,
            .isImpulse = isImpulse};
}

} // namespace

tw_status tw_apply_force(tw_instance* instance, const char* name, tw_vec3 force,
                         const tw_vec3* point)
{
    return guarded(instance, [&] {
        instance->session().shove(required(name, "name"), shoveOf(force, point, false));
    });
}

tw_status tw_apply_torque(tw_instance* instance, const char* name, tw_vec3 torque)
{
    return guarded(instance, [&] {
        instance->session().shove(required(name, "name"), {.angular = as<Vec3>(torque)});
    });
}

tw_status tw_apply_impulse(tw_instance* instance, const char* name, tw_vec3 impulse,
                           const tw_vec3* point)
{
    return guarded(instance, [&] {
        instance->session().shove(required(name, "name"), shoveOf(impulse, point, true));
    });
}

tw_status tw_place_body(tw_instance* instance, const char* name, const tw_pose* pose,
                        tw_vec3 velocity, tw_vec3 angularVelocity)
{
    return guarded(instance, [&] {
        instance->session().place(required(name, "name"), as<Pose>(*required(pose, "pose")),
                                  {as<Vec3>(velocity), as<Vec3>(angularVelocity)});
    });
}

tw_status tw_add_collider(tw_instance* instance, const char* name, const tw_shape* shape,
                          const tw_pose* pose)
{
    return guarded(instance, [&] {
        instance->session().addCollider(required(name, "name"), shapeOf(*required(shape, "shape")),
                                        as<Pose>(*required(pose, "pose")));
    });
}

tw_status tw_add_proxy(tw_instance* instance, const char* name, const tw_shape* shape,
                       const tw_pose* pose, float mass)
{
    return guarded(instance, [&] {
        instance->session().addProxy(required(name, "name"), shapeOf(*required(shape, "shape")),
                                     as<Pose>(*required(pose, "pose")), mass);
    });
}

tw_status tw_get_body(tw_instance* instance, const char* name, tw_body* body)
{
    return guarded(instance, [&] {
        Session& session = instance->session();
        const BodyReport report = session.reportOn(required(name, "name"));
        const auto rate = float(session.timing().rate);
        const Twist back = report.velocity * (-1 / rate);
        *required(body, "body") = {as<tw_pose>(report.pose),
                                   as<tw_pose>(Pose{report.pose.position + back.linear,
                                                    report.pose.rotation.turnedBy(back.angular)}),
                                   as<tw_vec3>(report.centre),
                                   as<tw_vec3>(report.velocity.linear),
                                   as<tw_vec3>(report.velocity.angular),
                                   as<tw_vec3>(report.waterImpulse.linear * rate),
                                   as<tw_vec3>(report.waterImpulse.angular * rate),
                                   report.mass,
                                   report.isWet,
                                   report.isAsleep};
    });
}

tw_status tw_get_contacts(tw_instance* instance, const tw_contact** contacts, size_t* count)
{
    return guarded(instance, [&] {
        instance->namedContacts = instance->session().contacts();
        instance->contacts.clear();
        for (const auto& [contact, names] : instance->namedContacts)
            instance->contacts.push_back(
                {names[0].c_str(), names[1].c_str(), as<tw_vec3>(contact.point),
                 as<tw_vec3>(normalized(contact.normal)), as<tw_vec3>(contact.impulse)});
        *required(contacts, "contacts") = instance->contacts.data();
        *required(count, "count") = instance->contacts.size();
    });
}
