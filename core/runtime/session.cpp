#include "core/runtime/session.h"

#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/event_checks.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

#include <utility>

namespace tw {

namespace {

// The step before is kept too, since the tank's forces come from the change in its velocity.
Scene carried(const Scene& scene, const Entity& entity, const std::string& key, const Triple& to,
              int frame)
{
    animatedProperty(entity, key).check(to);
    const SceneSettings timing = scene.timing();
    Track track{entity.name, key, {}};
    for (int before = std::max(frame - 1, 0); before <= frame; ++before)
        track.keys.push_back({timing.timeOf(before),
                              scene.valueAt(entity, key, timing.timeOf(before)), Ease::Linear});
    track.keys.push_back({timing.timeOf(frame + 1), to, Ease::Linear});
    Scene moved = withoutTrack(scene, entity.name, key);
    moved.tracks.push_back(std::move(track));
    return moved;
}

} // namespace

Session::Session(Pack pack, BakeCache& bakes)
    : m_pack(std::move(pack))
    , m_bakes(bakes)
{
    restart(m_pack.scene);
}

void Session::restart(const Scene& authored)
{
    Evaluator evaluator(authored, m_bakes);
    requireFiles(evaluator);
    m_run = std::make_unique<Run>(std::move(evaluator));
    m_scene = m_authored = authored;
    m_runIsBehind = m_live = false;
    m_host = Host(m_scene);
    updateAdditions();
    ++m_edition;
    m_derived = {};
}

Session::Host::Host(const Scene& scene)
{
    for (const EntityPtr& domain : scene.domains)
        if (solverOf(*domain).has(Capability::Bed))
            craters.emplace_back(gridOf(*domain));
}

void Session::updateAdditions()
{
    HostAdditions additions;
    for (const CraterField& field : m_host.craters)
        if (std::optional<Earthwork> work = field.earthwork())
            additions.earthworks.push_back(std::move(*work));
    for (const Proxy& proxy : m_host.proxies)
        additions.roles[proxy.id] = proxy.role;
    for (const EntityPtr& object : m_scene.objects)
        if (object->is(Trait::Probe) && object->values.contains("threshold"))
            additions.probes.insert(object->identity());
    m_run->setAdditions(std::move(additions));
    m_run->setTankMoves(m_host.nudges);
}

// A host may move many things in a frame, so the scene is evaluated only when it is needed.
Run& Session::run()
{
    if (m_runIsBehind) {
        m_run->continueIn(Evaluator(m_scene, m_bakes));
        m_run->setTankMoves(m_host.nudges);
        m_runIsBehind = false;
    }
    return *m_run;
}

std::vector<Happening> Session::step()
{
    m_derived = {};
    Run& water = run();
    std::map<uint64_t, float> drySpeeds;
    for (const BodyState& state : water.bodies().states())
        if (state.isWet == 0 && state.hasMoved != 0)
            drySpeeds[state.key] = length(state.velocity.linear);
    const size_t fired = water.firings().size();
    water.step();
    if (!m_host.waitingCraters.empty()) {
        for (const Crater& crater : std::exchange(m_host.waitingCraters, {}))
            for (CraterField& field : m_host.craters)
                field.dig(crater);
        updateAdditions();
    }

    std::vector<Happening> happenings;
    for (const BodyState& state : water.bodies().states())
        for (size_t i = 0;
             state.isWet != 0 && drySpeeds.contains(state.key) && i < m_scene.objects.size(); ++i)
            if (water.evaluator().atStart(i).prop.body == state.key)
                happenings.push_back({Happening::Kind::Splash, m_scene.objects[i]->name,
                                      state.pose().position, drySpeeds[state.key]});
    for (size_t k = fired; k < water.firings().size(); ++k)
        for (const Evaluator::NamedProbe& named : water.evaluator().probes(frameIndex()))
            if (named.id == water.firings()[k].probe)
                happenings.push_back(
                    {Happening::Kind::Trigger, named.name, named.probe.region.pose.position});
    return happenings;
}

void Session::seek(int frame)
{
    if (m_live || frame < frameIndex())
        restart(m_authored);
    while (frameIndex() < frame)
        step();
}

EntityPtr Session::find(const std::string& name) const
{
    if (EntityPtr entity = m_scene.find(name))
        return entity;
    std::vector<std::string> names;
    for (const EntityPtr& entity : m_scene.entities())
        names.push_back(entity->name);
    throw InputError("nothing is named " + inQuotes(name) + suggestion(name, names));
}

void Session::change(Scene scene)
{
    validate(scene, m_scene);
    Evaluator evaluator(scene, m_bakes);
    requireFiles(evaluator);
    m_run->continueIn(std::move(evaluator));
    m_scene = std::move(scene);
    m_runIsBehind = false;
    updateAdditions();
    ++m_edition;
    m_derived = {};
}

void Session::set(const std::string& name, const std::string& key, std::string_view json)
{
    const EntityPtr entity = find(name);
    const Property* property = entity->kind->find(key);
    if (!property)
        throw InputError(placeOf(*entity) + " has no property " + inQuotes(key)
                         + suggestion(key, entity->kind->keys()));
    const Value value = at(placeOf(*entity, key), [&] { return readValue(json, *property); });
    const auto edited = [&](const Scene& scene) {
        return withValue(withoutTrack(scene, name, key), name, key, value);
    };

    const EntityPtr original = m_authored.find(name);
    const bool lasts = original && original->kind == entity->kind;
    Scene authored = lasts ? edited(m_authored) : m_authored;
    validate(authored, m_authored);
    const bool isObject = entity->is(Trait::Object);
    const bool isFirstWater = isObject && lasts && frameIndex() == 0 && !m_live;
    if (isFirstWater || (!isObject && property->effect == Effect::Restart))
        return restart(authored);
    change(edited(m_scene));
    if (isObject && key == "velocity") // Even if it is the same as last time.
        m_run->events().bodies.launches.push_back(entity->identity());
    m_authored = std::move(authored);
    m_live |= property->effect != Effect::Look;
}

void Session::move(const std::string& name, const std::optional<Triple>& position,
                   std::optional<Triple> rotation)
{
    const EntityPtr entity = find(name);
    if (entity->is(Trait::Body))
        throw InputError(inQuotes(name) + " is a body, so it is placed or pushed, and not moved");
    Scene scene
        = position ? carried(m_scene, *entity, "position", *position, frameIndex()) : m_scene;
    if (rotation) {
        // By the short way round, since a host's angles wrap.
        animatedProperty(*entity, "rotation");
        const auto from = std::get<Triple>(m_scene.valueAt(*entity, "rotation", time()));
        for (size_t axis = 0; axis < 3; ++axis)
            (*rotation)[axis] -= 360 * std::round(((*rotation)[axis] - from[axis]) / 360);
        scene = carried(scene, *entity, "rotation", *rotation, frameIndex());
    }
    m_scene = std::move(scene);
    m_runIsBehind = m_live = true;
}

void Session::nudgeTank(const TankMove& move)
{
    checkMove(move);
    startMove(m_host.nudges, move, time());
    m_run->setTankMoves(m_host.nudges);
    m_live = true;
}

void Session::stir(const Stir& stir)
{
    checkStir(stir);
    m_run->events().stirs.push_back(stir);
    m_live = true;
}

// What a solid has already lost cannot be broken again.
bool Session::mayBreakSomething(Vec3 position, float radius)
{
    for (size_t i = 0; i < m_scene.objects.size(); ++i) {
        const Entity& object = *m_scene.objects[i];
        const auto given = object.values.find("breakable");
        if (!object.is(Trait::Breakable) || object.is(Trait::StandsUntilStart)
            || (given != object.values.end() && given->second == Value(false)))
            continue;
        const Lowered& first = evaluator().atStart(i);
        if (first.earthwork || object.get<double>("start") > time()) {
            if (first.prop.region.bounds().distanceTo(position) < radius)
                return true;
            continue;
        }
        for (const Collider& solid : run().lastInputs().colliders)
            if (solid.id == object.identity() && solid.end.distance(position) < 0.999f * radius)
                return true;
    }
    return false;
}

void Session::blast(const Triple& position, double radius, double strength, double craterDepth)
{
    const Blast event{0, toVec3(position), float(radius), float(strength)};
    checkBlast(event, float(craterDepth));
    if (strength > 0 && mayBreakSomething(event.position, event.radius))
        add({catalogue().objectType("blast"),
             {},
             {{"position", position},
              {"radius", radius},
              {"strength", strength},
              {"hidden", true}}});
    else
        m_run->events().blasts.push_back(event);
    if (craterDepth > 0)
        m_host.waitingCraters.push_back({event.position, event.radius, float(craterDepth)});
    m_live = true;
}

std::string Session::add(Entity object)
{
    const double next = m_run->evaluator().timing().timeOf(frameIndex() + 1);
    for (const char* key : {"start", "stop"})
        if (const double offset = object.get<double>(key); offset != never)
            object.values[key] = next + offset;
    change(withObject(m_scene, std::move(object)));
    m_live = true;
    return m_scene.objects.back()->name;
}

void Session::remove(const std::string& name)
{
    if (!find(name)->is(Trait::Object))
        throw InputError(inQuotes(name) + " is not an object, so it cannot be removed");
    const EntityPtr object = find(name);
    const uint64_t id = object->identity();
    const std::optional<Body> body
        = evaluator()
              .atStart(size_t(std::find(m_scene.objects.begin(), m_scene.objects.end(), object)
                              - m_scene.objects.begin()))
              .body;
    Scene rest = without(m_scene, {name});
    std::erase_if(rest.imports, [&](const auto& entry) {
        return !m_pack.scene.imports.contains(entry.first)
               && std::none_of(
                   rest.objects.begin(), rest.objects.end(),
                   [&](const EntityPtr& other) { return other->text("file") == entry.first; });
    });
    change(std::move(rest));
    BodyOrders& orders = m_run->events().bodies;
    std::erase_if(orders.shoves, [&](const Shove& each) { return each.body == id; });
    std::erase_if(orders.placements, [&](const BodyPlacement& each) { return each.body == id; });
    std::erase_if(m_host.proxies, [&](const Proxy& proxy) { return proxy.id == id; });
    if (body)
        m_run->bodies().forget(*body);
    updateAdditions();
    m_live = true;
}

const Frame& Session::frame()
{
    if (!m_derived.frame)
        m_derived.frame = run().writeFrame();
    return *m_derived.frame;
}

const Scenery& Session::scenery()
{
    if (!m_derived.scenery) {
        m_derived.scenery = evaluator().scenery(frame());
        for (const CraterField& field : m_host.craters)
            if (std::optional<Earthwork> work = field.earthwork())
                m_derived.scenery->earthworks.push_back(std::move(*work));
    }
    return *m_derived.scenery;
}

const std::vector<std::string>& Session::probeNames()
{
    if (!m_derived.probeNames)
        m_derived.probeNames = probeColumns(evaluator().probes(frameIndex()));
    return *m_derived.probeNames;
}

std::vector<WaterSample> Session::sample(const std::vector<Vec3>& points)
{
    Bounds area;
    for (const Vec3 point : points) {
        if (!(length(point) < 1e9f))
            throw InputError("a point must be finite");
        area = area.joined(point);
    }
    if (m_derived.measured.joined(area) != m_derived.measured) {
        m_derived.fields = run().views(area);
        m_derived.sea = run().sea();
        bool whole = true;
        for (size_t i = 0; i < m_scene.domains.size(); ++i)
            whole &= m_derived.fields[i]->box == gridOf(*m_scene.domains[i]);
        m_derived.measured = whole ? area.grown(2e9f) : area;
    }
    std::vector<WaterSample> samples;
    samples.reserve(points.size());
    for (const Vec3 point : points)
        samples.push_back(sampleWater(m_derived.fields, m_derived.sea, point));
    return samples;
}

AffineField Session::gravity()
{
    if (!m_derived.gravity)
        m_derived.gravity = evaluator().inputs(std::max(frameIndex(), 1)).acceleration;
    return *m_derived.gravity;
}

} // namespace tw
