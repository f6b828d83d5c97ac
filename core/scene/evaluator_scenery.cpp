// What the evaluator gives to be drawn.
#include "core/scene/evaluator.h"

namespace tw {

Drifts Evaluator::driftsOf(const std::vector<BodyPose>& bodies) const
{
    std::map<uint64_t, const Pose*> poses;
    for (const BodyPose& body : bodies)
        poses[body.key] = &body.pose;
    Drifts drifts;
    for (const auto& [name, index] : m_bodies)
        if (const Body& body = *m_objects[index].atStart.body; poses.contains(body.key))
            drifts[name] = *poses[body.key] * body.region.pose.inverse();
    return drifts;
}

Scenery Evaluator::scenery(const Frame& frame) const
{
    if (frame.firings != m_firings)
        return after(frame.firings)->scenery(frame);
    const double time = frame.time;
    const Drifts drifts = m_carriers.empty() ? Drifts{} : driftsOf(frame.bodies);
    Scenery scenery;
    scenery.look = static_cast<const Look&>(m_timing);
    scenery.domains = m_domains;
    const auto anyHas = [&](Capability capability) {
        return std::any_of(m_domains.begin(), m_domains.end(),
                           [&](const Domain& domain) { return domain.has(capability); });
    };
    const bool hasPond = anyHas(Capability::Bed), hasParticles = anyHas(Capability::Particles);
    std::vector<int> stages;
    for (const Object& object : m_objects) {
        if (!object.exists(time))
            continue;
        const std::optional<Lowered> changed
            = object.changes() && !object.atStart.body
                      && !(object.atStart.fill && object.atStart.fill->floods)
                  ? std::optional(lower(object, {time, Limit::After, &drifts}))
                  : std::nullopt;
        const Lowered& now = changed ? *changed : object.atStart;
        const bool isHidden = m_hierarchy.inherits(object.index, "hidden");
        if (!isHidden && !object.entity->is(Trait::Group))
            scenery.props.push_back(now.prop);
        if (hasParticles && (now.solid || now.body))
            scenery.obstacles.push_back({now.acting(), now.prop.body, isHidden, now.laysGround});
        if (now.prop.finish.landscape)
            scenery.landscape.takeChangesOf(*now.prop.finish.landscape);
        if (hasPond || now.laysGround)
            addEarthwork(scenery.earthworks, stages, object, now);
        scenery.sea = scenery.sea ? scenery.sea : now.sea;
    }
    if (const auto sky = m_scene.imports.find(scenery.look.sky);
        sky != m_scene.imports.end() && scenery.setting() == Look::Setting::Sky
        && !sky->second->panorama.texels.empty())
        scenery.sky = sky->second;
    // A pond draws its own ground, with all that has been dug out of it.
    for (Prop& prop : scenery.props)
        if (prop.role == Role::Ground && !scenery.isOutdoors())
            prop.role = Role::Solid;
    std::erase_if(scenery.props, [](const Prop& prop) { return prop.role == Role::Ground; });
    for (const Object& object : m_objects)
        if (object.atStart.fill || object.atStart.source)
            scenery.liquids.push_back(object.atStart.liquidColor);
    scenery.placeBodies(frame);
    return scenery;
}

std::optional<Viewpoint> Evaluator::viewpoint(const Frame& frame, std::string_view name) const
{
    if (frame.firings != m_firings)
        return after(frame.firings)->viewpoint(frame, name);
    for (const Object& object : m_objects) {
        if (!object.atStart.prop.viewpoint
            || (name.empty() ? !object.exists(frame.time) : name != object.entity->name))
            continue;
        const Drifts drifts = driftsOf(frame.bodies);
        Viewpoint view = *lower(object, {frame.time, Limit::After, &drifts}).prop.viewpoint;
        if (m_hierarchy.ridesInTank(object.index))
            view = {frame.tank.toParent(view.position), frame.tank.toParent(view.target),
                    view.fieldOfView, frame.tank.rotation * view.up};
        return view;
    }
    return std::nullopt;
}

} // namespace tw
