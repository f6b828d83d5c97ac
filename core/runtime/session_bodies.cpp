// What a host does with bodies, and with colliders of its own.
#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/session.h"
#include "core/scene/edits.h"

namespace tw {
namespace {

Pose checked(const Pose& pose)
{
    Validator validator(1e6f);
    validator.check(pose);
    validator.rotation(pose.rotation);
    if (!validator.holds())
        throw InputError("a pose needs a position within a million metres, and right-handed axes "
                         "of length 1 at right angles");
    return {pose.position, Mat3::between(pose.rotation, {}, 0)}; // That normalises it.
}

} // namespace

Entity Session::hostObject(const char* type, const std::string& name, const Pose& pose) const
{
    if (name.empty() || m_scene.find(name))
        throw InputError("the name " + inQuotes(name) + " is empty or taken");
    const Vec3 angles = pose.rotation.angles();
    return {catalogue().objectType(type),
            name,
            {{"position", Triple{pose.position.x, pose.position.y, pose.position.z}},
             {"rotation", toTriple(angles)},
             {"hidden", true}}};
}

// A mesh is fitted about its middle, so a group keeps its origin for the host to move.
void Session::addCollider(const std::string& name, const HostShape& shape, const Pose& pose)
{
    const bool isMesh = shape.kind == Shape::Kind::Field;
    Scene scene = isMesh ? withObject(m_scene, hostObject("group", name, checked(pose))) : m_scene;
    Entity wall = isMesh ? hostObject("wall", freeName(scene, name + " mesh"), {})
                         : hostObject("wall", name, checked(pose));
    const Vec3 middle = giveShape(wall, scene, shape);
    wall.values["start"] = time();
    if (isMesh) {
        wall.values["parent"] = name;
        wall.values["position"] = toTriple(middle);
    }
    change(withObject(std::move(scene), std::move(wall)));
    m_live = true;
}

void Session::addProxy(const std::string& name, const HostShape& shape, const Pose& pose,
                       float mass)
{
    if (!(mass >= 0 && mass <= 1e10f))
        throw InputError("the mass must be from 0 to 1e10 kg");
    Entity body = hostObject("body", name, checked(pose));
    Scene scene = m_scene;
    const Proxy proxy{body.identity(), giveShape(body, scene, shape),
                      mass == 0 ? Body::Role::Kinematic : Body::Role::Proxy};
    body.values["position"] = toTriple(pose.toParent(proxy.middle));
    body.values["start"] = time();
    body.values[mass == 0 ? "density" : "mass"] = mass == 0 ? double(waterDensity) : tidy(mass);
    change(withObject(std::move(scene), std::move(body)));
    m_host.proxies.push_back(proxy);
    updateAdditions();
    m_live = true;
}

// A move changes no body, so the run need not have caught up.
const Body& Session::bodyNamed(const std::string& name)
{
    const auto index = size_t(std::find(m_scene.objects.begin(), m_scene.objects.end(), find(name))
                              - m_scene.objects.begin());
    if (index == m_scene.objects.size() || !m_run->evaluator().atStart(index).body)
        throw InputError(inQuotes(name) + " is not a body");
    return *m_run->evaluator().atStart(index).body;
}

Vec3 Session::middleOf(const Body& body) const
{
    for (const Proxy& proxy : m_host.proxies)
        if (proxy.id == body.id)
            return proxy.middle;
    return {};
}

void Session::shove(const std::string& name, Shove shove)
{
    shove.body = bodyNamed(name).id;
    if (!(length(shove.linear) < 1e11f && length(shove.angular) < 1e11f
          && length(shove.point) < 1e6f))
        throw InputError(
            "a force, a torque or an impulse must be a number below 1e11, and its point within "
            "a million metres");
    m_run->events().bodies.shoves.push_back(shove);
    m_live = true;
}

std::vector<Shove> Session::takeForces()
{
    std::vector<Shove>& shoves = m_run->events().bodies.shoves;
    const auto first = std::stable_partition(shoves.begin(), shoves.end(),
                                             [](const Shove& each) { return each.isImpulse != 0; });
    std::vector<Shove> forces(first, shoves.end());
    shoves.erase(first, shoves.end());
    return forces;
}

void Session::giveForces(const std::vector<Shove>& forces)
{
    std::vector<Shove>& shoves = m_run->events().bodies.shoves;
    shoves.insert(shoves.end(), forces.begin(), forces.end());
}

void Session::place(const std::string& name, const Pose& pose, const Twist& velocity)
{
    const Body& body = bodyNamed(name);
    const Pose own = checked(pose) * Pose{middleOf(body)};
    if (!(length(velocity.linear) <= 1000 && length(velocity.angular) <= 100))
        throw InputError("a body can go at up to 1000 m/s, and turn at up to 100 rad/s");
    std::vector<BodyPlacement>& placements = m_run->events().bodies.placements;
    std::erase_if(placements, [&](const BodyPlacement& each) { return each.body == body.id; });
    placements.push_back(
        {body.id, own, {velocity.at(own.position - pose.position), velocity.angular}});
    m_live = true;
}

BodyReport Session::reportOn(const std::string& name)
{
    const Body& body = bodyNamed(name);
    BodyReport report = m_run->bodies().reportOn(body);
    for (const Proxy& proxy : m_host.proxies)
        if (proxy.id == body.id && proxy.role == Body::Role::Kinematic)
            report.mass = 0;
    const Vec3 arm = report.pose.rotation * middleOf(body);
    report.pose.position -= arm;
    report.velocity.linear = report.velocity.at(-arm);
    report.waterImpulse.angular += cross(arm, report.waterImpulse.linear);
    return report;
}

std::vector<std::pair<BodyContact, std::array<std::string, 2>>> Session::contacts()
{
    constexpr uint64_t mostPieces = 1
                                    << 20; // A model's colliders are counted on from its identity.
    std::map<uint64_t, const Entity*> objects;
    for (const EntityPtr& object : m_scene.objects)
        objects[object->identity()] = object.get();
    const auto nameOf = [&](uint64_t id) -> std::optional<std::string> {
        auto found = objects.upper_bound(id);
        if (id == 0)
            return std::string();
        if (found == objects.begin() || id - (--found)->first >= mostPieces)
            return std::nullopt;
        const Entity& object = *found->second;
        return hasHostMesh(object) && !object.text("parent").empty() ? object.text("parent")
                                                                     : object.name;
    };
    std::vector<std::pair<BodyContact, std::array<std::string, 2>>> named;
    for (const BodyContact& contact : m_run->bodies().contacts())
        if (const std::optional<std::string> body = nameOf(contact.body),
            other = nameOf(contact.other);
            body && other)
            named.push_back({contact, {*body, *other}});
    return named;
}

} // namespace tw
