#include "core/runtime/session.h"

#include "core/base/bytes.h"
#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

#include <utility>

namespace tw {

namespace {

uint64_t digestOf(const Scene& scene)
{
    return Hasher().addBytes(writeScene(scene)).value();
}

void checkMove(const TankMove& move)
{
    at("the slide", [&] { tankKind().find("position")->check(move.slide); });
    at("the turn", [&] { tankKind().find("rotation")->check(move.turn); });
    if (!(std::abs(move.start) < 1e9))
        throw InputError("a move of the tank has no sensible start");
}

void checkStir(const Stir& stir)
{
    if (!(length(stir.from) < 1e6f && length(stir.to) < 1e6f && stir.radius > 0
          && stir.radius < 1e6f && length(stir.dye) < 1e6f && smallest(stir.dye) >= 0))
        throw InputError(
            "a stir needs a radius above 0, dye that is not negative, and numbers below a million");
}

void checkBlast(const Blast& blast)
{
    const ObjectType& type = *catalogue().objectType("blast");
    for (const auto& entry : {std::pair<const char*, Value>("position", toTriple(blast.position)),
                              {"radius", tidy(blast.radius)},
                              {"strength", tidy(blast.strength)}})
        at(std::string("the blast's ") + entry.first,
           [&] { type.find(entry.first)->check(entry.second); });
    if (blast.splashSpeed != 0)
        throw InputError("a blast is not a splash");
}

bool mayBreakSomething(const Evaluator& evaluator, Vec3 position, float radius)
{
    const std::vector<EntityPtr>& objects = evaluator.scene().objects;
    for (size_t i = 0; i < objects.size(); ++i)
        if (objects[i]->is(Trait::Breakable)
            && (evaluator.atStart(i).prop.region.bounds().distanceTo(position) < 2 * radius
                || evaluator.atStart(i).roams
                || evaluator.scene().trackOf(objects[i]->name, "position")))
            return true;
    return false;
}

void upgradeVersion1(Checkpoint& checkpoint, const Evaluator& evaluator)
{
    const Scene& scene = evaluator.scene();
    std::vector<Body> bodies;
    for (const Lowered& object : evaluator.objectsAtTheirStart())
        if (object.body)
            bodies.push_back(*object.body);
    checkpoint.bodies = Bodies::upgradeVersion1(checkpoint.bodies, bodies);
    for (size_t i = 0; i < scene.domains.size(); ++i)
        checkpoint.domains[i]
            = solverOf(*scene.domains[i])
                  .upgradeVersion1(checkpoint.domains[i], gridOf(*scene.domains[i]));
}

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
    m_nudges.clear();

    m_derived = {};
}

// A host may move many things in a frame, so the scene is evaluated only when it is needed.
Run& Session::run()
{
    if (m_runIsBehind) {
        m_run->continueIn(Evaluator(m_scene, m_bakes));
        m_run->setTankMoves(m_nudges);
        m_runIsBehind = false;
    }
    return *m_run;
}

void Session::step()
{
    m_derived = {};
    run().step();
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
    m_run->setTankMoves(m_nudges);
    m_scene = std::move(scene);
    m_runIsBehind = false;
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
        m_run->events().launches.push_back(entity->identity());
    m_authored = std::move(authored);
    m_live |= property->effect != Effect::Look;
}

void Session::move(const std::string& name, const std::optional<Triple>& position,
                   std::optional<Triple> rotation)
{
    const EntityPtr entity = find(name);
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
    startMove(m_nudges, move, time());
    m_run->setTankMoves(m_nudges);
    m_live = true;
}

void Session::stir(const Stir& stir)
{
    checkStir(stir);
    m_run->events().stirs.push_back(stir);
    m_live = true;
}

void Session::blast(const Triple& position, double radius, double strength, double craterDepth)
{
    if (craterDepth != 0 || mayBreakSomething(evaluator(), toVec3(position), float(radius))) {
        add({catalogue().objectType("blast"),
             {},
             {{"position", position},
              {"radius", radius},
              {"strength", strength},
              {"crater_depth", craterDepth},
              {"hidden", true}}});
        return;
    }
    const Blast event{0, toVec3(position), float(radius), float(strength)};
    checkBlast(event);
    m_run->events().blasts.push_back(event);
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
    change(without(m_scene, {name}));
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
    if (!m_derived.scenery)
        m_derived.scenery = evaluator().scenery(frame());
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
        m_derived.fields = run().measure(area);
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

std::string Session::save() const
{
    const Checkpoint checkpoint = m_run->save();
    ByteWriter state;
    state.value(digestOf(m_pack.scene));
    state.array(writeScene(m_authored));
    state.array(writeScene(m_scene));
    state.value(uint8_t(m_live));
    state.array(m_nudges);
    state.array(m_run->events().stirs);
    state.array(m_run->events().blasts);
    state.array(m_run->events().launches);
    state.value(checkpoint.frame);
    state.array(checkpoint.bodies);
    for (const std::string& domain : checkpoint.domains)
        state.array(domain);
    return seal(stateEnvelope, state.take());
}

void Session::restore(std::string_view bytes)
{
    const std::string contents = unseal(stateEnvelope, bytes);
    const bool isVersion1 = versionOf(stateEnvelope, bytes) == 1;
    ByteReader state(contents);
    uint64_t pack = 0;
    state.value(pack);
    if (pack != digestOf(m_pack.scene))
        throw InputError("the state was saved from another pack");
    at("the state is damaged", [&] {
        std::array<Scene, 2> scenes;
        for (Scene& scene : scenes) {
            std::string text;
            state.array(text);
            scene = readScene(text, catalogue());
            scene.imports = m_pack.scene.imports;
        }
        uint8_t live = 0;
        std::vector<TankMove> nudges;
        Events events;
        Checkpoint checkpoint{0, std::vector<std::string>(scenes[1].domains.size())};
        state.value(live);
        state.array(nudges);
        state.array(events.stirs);
        if (!isVersion1) {
            state.array(events.blasts);
            state.array(events.launches);
        }
        state.value(checkpoint.frame);
        state.array(checkpoint.bodies);
        for (std::string& domain : checkpoint.domains)
            state.array(domain);
        std::for_each(nudges.begin(), nudges.end(), checkMove);
        std::for_each(events.stirs.begin(), events.stirs.end(), checkStir);
        std::for_each(events.blasts.begin(), events.blasts.end(), checkBlast);
        if (checkpoint.frame < 0 || checkpoint.frame > 2000000000)
            throw InputError("it has no sensible frame");
        auto restored = std::make_unique<Run>(Evaluator(scenes[1], m_bakes), Run::Start::Unsettled);
        if (isVersion1)
            upgradeVersion1(checkpoint, restored->evaluator());
        restored->setTankMoves(nudges);
        restored->restore(checkpoint);
        restored->events() = std::move(events);
        if (!restored->isValid(1e12f))
            throw InputError("its water does not fit the scene");

        m_run = std::move(restored);
        m_authored = std::move(scenes[0]);
        m_scene = std::move(scenes[1]);
        m_runIsBehind = false;
        m_live = live != 0;
        m_nudges = std::move(nudges);

        m_derived = {};
    });
}

} // namespace tw
