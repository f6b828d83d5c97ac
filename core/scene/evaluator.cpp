#include "core/scene/evaluator.h"

#include "core/scene/footprint.h"
#include "core/scene/open_water.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include <set>

namespace tw {
namespace {

// A spline may overshoot its keys, but not the property's limits.
Value withinLimits(Value value, const Property& property)
{
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(*number, property.low, property.high);
    else
        for (double& component : std::get<Triple>(value))
            component = std::clamp(component, property.low, property.high);
    return value;
}

Scene ifItFits(Scene scene)
{
    requireMemory(scene);
    return scene;
}

template <class T>
void append(std::vector<T>& list, const std::optional<T>& item)
{
    if (item)
        list.push_back(*item);
}

} // namespace

Evaluator::Evaluator(Scene scene, BakeCache& bakes)
    : Evaluator(ifItFits(std::move(scene)),
                [&bakes](uint64_t key, FunctionRef<Bake()> make) { return bakes.get(key, make); })
{
}

Evaluator::Evaluator(Scene scene, BakeSource bakes)
    : m_scene(std::move(scene))
    , m_timing(m_scene.timing())
    , m_tank(m_scene)
    , m_bakes(std::move(bakes))
    , m_domains(linkedDomains(m_scene))
{
    std::map<std::string_view, std::vector<size_t>> tracks;
    for (size_t i = 0; i < m_scene.tracks.size(); ++i)
        tracks[m_scene.tracks[i].target].push_back(i);
    std::set<std::string_view> gauged;
    for (const EntityPtr& entity : m_scene.objects)
        if (entity->is(Trait::HasTarget) && entity->get<std::string>("measure") == "force")
            gauged.insert(entity->get<std::string>("target"));
    m_objects.reserve(m_scene.objects.size());
    uint32_t liquids = 0;
    for (const EntityPtr& entity : m_scene.objects) {
        Object object{entity,
                      tracks[entity->name],
                      entity->is(Trait::StandsUntilStart) ? 0 : entity->get<double>("start"),
                      entity->get<double>("stop"),
                      {},
                      liquids,
                      gauged.contains(entity->name)};
        object.atStart = lower(object, object.start);
        liquids += object.atStart.fill || object.atStart.source ? 1 : 0;
        if (object.atStart.blast && object.start < object.stop)
            m_blasts.emplace_back(object.start, *object.atStart.blast);
        m_objects.push_back(std::move(object));
    }
    for (size_t i = 0; i < m_objects.size(); ++i)
        if (m_objects[i].atStart.body)
            m_bodies[m_objects[i].entity->name] = i;
    // Joints, and what blasts can break, have only now learnt of them all.
    for (Object& object : m_objects)
        if (object.atStart.joint || (object.atStart.solid && !m_blasts.empty()))
            object.atStart = lower(object, object.start);
    settleLand();
}

// The ground is laid, then dug, and then rivers find their way over it. What comes later in time is
// dug into their beds.
void Evaluator::settleLand()
{
    const bool hasRivers
        = std::any_of(m_objects.begin(), m_objects.end(),
                      [](const Object& object) { return object.atStart.followsGround; });
    Land land;
    std::vector<int> stages;
    const auto add = [&](const Object& object) {
        addEarthwork(land.earthworks, stages, object, object.atStart);
        append(land.fills, object.atStart.fill);
        land.sea = land.sea ? land.sea : object.atStart.sea;
    };
    for (Object& object : m_objects) {
        object.stage = object.atStart.laysGround       ? 0
                       : object.atStart.followsGround  ? 2
                       : hasRivers && object.start > 0 ? 3
                                                       : 1;
        if (object.stage < 2 && object.exists(0))
            add(object);
    }
    for (Object& object : m_objects)
        if (object.stage == 2) {
            object.atStart = lower(object, object.start, Limit::After, &land);
            add(object);
        }
    const std::vector<Earthwork> undug(land.earthworks.begin(),
                                       land.earthworks.begin()
                                           + std::count(stages.begin(), stages.end(), 0));
    for (Domain& domain : m_domains)
        domain.seaFloor = seaFloorOf(domain, domain.has(Capability::Bed) ? land.earthworks : undug);
}

Lowered Evaluator::lower(const Object& object, double time, Limit limit, const Land* land) const
{
    std::optional<Entity> animated;
    if (!object.tracks.empty())
        animated = *object.entity;
    for (const size_t i : object.tracks) {
        const Track& track = m_scene.tracks[i];
        animated->values[track.property]
            = withinLimits(track.valueAt(time, limit), *animated->kind->find(track.property));
    }
    Lowered lowered = typeOf(*object.entity)
                          .lower(animated ? *animated : *object.entity,
                                 {time, !object.tracks.empty() || object.entity->is(Trait::Body),
                                  m_timing.throwingGravity(), m_bakes, m_scene.imports, m_domains,
                                  m_blasts, land});
    lowered.prop.name = object.entity->name;
    // In 3D, plain water is not told apart, so that it costs nothing.
    const bool isTinted
        = lowered.liquidColor
          || std::any_of(m_domains.begin(), m_domains.end(), [](const Domain& domain) {
                 return domain.has(Capability::Materials) && !domain.isTank();
             });
    const uint32_t tint = isTinted ? object.tint : Liquid::untinted;
    if (lowered.fill)
        lowered.fill->liquid.tint = tint;
    const uint64_t id = object.entity->identity();
    if (Source* source = lowered.source ? &*lowered.source : nullptr) {
        source->liquid.tint = tint;
        source->path = {source->region, source->region};
        source->id = id;
    }
    if (lowered.solid) {
        lowered.solid->id = id;
        lowered.solid->isGauged = object.isGauged;
    }
    if (lowered.blast)
        lowered.blast->key = Hasher(id).add(object.start).value();
    if (Body* body = lowered.body ? &*lowered.body : nullptr) {
        body->id = id;
        body->drawnDigest = lowered.prop.region.digest();
        lowered.prop.body = body->key = object.atStart.body
                                            ? object.atStart.body->key
                                            : Hasher(id).add(body->drawnDigest).value();
        if (object.atStart.body) // It is let go once, whatever its tracks say.
            body->region = object.atStart.body->region;
    }
    if (lowered.joint)
        tieJoint(lowered, *object.entity);
    return lowered;
}

void Evaluator::tieJoint(Lowered& lowered, const Entity& entity) const
{
    const auto bodyNamed = [&](const char* key) {
        const auto found = m_bodies.find(entity.get<std::string>(key));
        return found == m_bodies.end() ? nullptr : &*m_objects[found->second].atStart.body;
    };
    const Body *body = bodyNamed("body"), *other = bodyNamed("to");
    if (!body || body == other || (!other && !entity.get<std::string>("to").empty()))
        return;
    Joint& joint = *lowered.joint;
    joint.id = entity.identity();
    joint.body = body->id;
    joint.to = other ? other->id : 0;
    if (joint.kind != Joint::Kind::Rope)
        return;
    const Vec3 end = body->region.pose.toParent(joint.attachment);
    lowered.prop.role = Role::Solid;
    lowered.prop.rope
        = Rope{{{{body->key, joint.attachment},
                 {other ? other->key : 0,
                  other ? other->region.pose.toLocal(joint.position) : joint.position}}},
               0.02f * largest(body->region.shape.bounds().size())};
    lowered.prop.stretchRod(end, joint.position, lowered.prop.rope->width);
}

void Evaluator::addEarthwork(std::vector<Earthwork>& works, std::vector<int>& stages,
                             const Object& object, const Lowered& now)
{
    if (!now.earthwork)
        return;
    const auto place = std::upper_bound(stages.begin(), stages.end(), object.stage);
    works.insert(works.begin() + (place - stages.begin()), *now.earthwork);
    stages.insert(place, object.stage);
}

bool Evaluator::jumps(const Object& object, double from, double to) const
{
    return std::any_of(object.tracks.begin(), object.tracks.end(), [&](size_t i) {
        const Track& track = m_scene.tracks[i];
        return track.motionAt((from + to) / 2).rate == Triple{}
               && track.valueAt(from) != track.valueAt(to, Limit::Before);
    });
}

StepInputs Evaluator::inputs(int frame) const
{
    const double from = m_timing.timeOf(std::max(frame - 1, 0)), to = m_timing.timeOf(frame);
    const double middle = (from + to) / 2;
    StepInputs inputs;
    inputs.gravity = m_timing.throwingGravity();
    inputs.time = from;
    if (frame > 0) {
        inputs.dt = float(1 / m_timing.rate);
        m_tank.findForces(inputs, from, to);
    }
    for (const auto& blast : m_blasts)
        if (m_timing.frameAt(blast.first) <= frame)
            inputs.blasts.push_back(blast.second);
    std::vector<int> stages;
    for (const Object& object : m_objects) {
        if (object.atStart.fill && object.start < object.stop
            && m_timing.frameAt(object.start) == frame)
            inputs.fills.push_back(*object.atStart.fill);
        if (!object.exists(middle))
            continue;
        const std::optional<Lowered> changed
            = object.changes() ? std::optional(lower(object, middle)) : std::nullopt;
        const Lowered& now = changed ? *changed : object.atStart;
        append(inputs.colliders, now.solid);
        append(inputs.stirs, now.stir);
        const bool flows = now.source && (now.source->spray.dropWidth == 0 || now.source->flow > 0);
        if (flows)
            inputs.sources.push_back(*now.source);
        if ((now.solid || now.stir || flows) && !object.tracks.empty() && frame > 0
            && !jumps(object, from, to)) {
            // Sampled just inside the frame, so that a step key moves a solid without throwing it.
            const Lowered first = lower(object, from, Limit::After),
                          last = lower(object, to, Limit::Before);
            if (now.solid)
                static_cast<MovingRegion&>(inputs.colliders.back())
                    = {first.acting(), last.acting()};
            if (flows)
                inputs.sources.back().path = {first.source->region, last.source->region};
            if (now.stir) {
                inputs.stirs.back().from = first.prop.region.pose.position;
                inputs.stirs.back().to = last.prop.region.pose.position;
            }
        }
        append(inputs.drains, now.drain);
        append(inputs.pushes, now.push);
        append(inputs.pulls, now.pull);
        append(inputs.dyes, now.dye);
        append(inputs.bodies, now.body);
        append(inputs.joints, now.joint);
        addEarthwork(inputs.earthworks, stages, object, now);
        if (now.sea && !inputs.sea) {
            inputs.sea = now.sea;
            inputs.floods
                = frame == 0 || !object.exists(frame == 1 ? 0 : middle - 1 / m_timing.rate);
        }
    }
    return inputs;
}

StepInputs Evaluator::prerollInputs(int before) const
{
    StepInputs all = inputs(0);
    all.blasts.clear();
    all.time = m_timing.timeOf(-std::min(before + 1, prerollFrames()));
    if (before == prerollFrames())
        return all;
    all.fills.clear();
    all.floods = false;
    all.dt = float(1 / m_timing.rate);
    m_tank.findForces(all, m_timing.timeOf(-3), m_timing.timeOf(-2));
    return all;
}

uint64_t Evaluator::prerollDigest() const
{
    Hasher hasher;
    hasher.addBytes("preroll").add(prerollFrames(), m_timing.throwingGravity(), inputs(0).digest(),
                                   prerollInputs(0).digest());
    for (const EntityPtr& domain : m_scene.domains)
        for (const Property& property : domain->kind->properties)
            hasher.addBytes(valueText(domain->get(property.key)));
    return hasher.value();
}

std::vector<Evaluator::NamedProbe> Evaluator::probes(int frame) const
{
    const double time = m_timing.timeOf(frame);
    std::vector<NamedProbe> probes;
    for (const Object& object : m_objects)
        if (std::optional<Probe> probe
            = object.atStart.probe ? lower(object, time).probe : std::nullopt) {
            for (size_t i = 0; probe->hasTarget() && i < m_objects.size(); ++i)
                if (m_objects[i].entity->name == object.entity->get<std::string>("target"))
                    probe->target = probe->measure == Measure::Force
                                        ? m_objects[i].entity->identity()
                                        : m_objects[i].atStart.prop.body;
            probes.push_back({object.entity->name, *probe, object.exists(time)});
        }
    return probes;
}

Scenery Evaluator::scenery(double time) const
{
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
        const std::optional<Lowered> changed = object.changes() && !object.atStart.body
                                                   ? std::optional(lower(object, time))
                                                   : std::nullopt;
        const Lowered& now = changed ? *changed : object.atStart;
        if (!object.entity->get<bool>("hidden"))
            scenery.props.push_back(now.prop);
        if (hasParticles && (now.solid || now.body))
            scenery.obstacles.push_back(
                {now.acting(), now.prop.body, object.entity->get<bool>("hidden"), now.laysGround});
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
    return scenery;
}

std::optional<Viewpoint> Evaluator::viewpoint(double time, std::string_view name) const
{
    for (const Object& object : m_objects)
        if (object.atStart.prop.viewpoint
            && (name.empty() ? object.exists(time) : name == object.entity->name))
            return lower(object, time).prop.viewpoint;
    return std::nullopt;
}

std::vector<Lowered> Evaluator::objectsAtTheirStart() const
{
    std::vector<Lowered> all;
    all.reserve(m_objects.size());
    for (const Object& object : m_objects)
        all.push_back(object.atStart);
    return all;
}

} // namespace tw
