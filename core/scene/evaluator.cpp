#include "core/scene/evaluator.h"

#include "core/scene/flooding.h"
#include "core/scene/footprint.h"
#include "core/scene/lifetimes.h"
#include "core/scene/open_water.h"
#include "core/scene/solver_type.h"

namespace tw {
namespace {

Scene ifItFits(Scene scene)
{
    requireMemory(scene);
    return scene;
}

} // namespace

Evaluator::Evaluator(Scene scene, BakeCache& bakes)
    : Evaluator(ifItFits(std::move(scene)),
                [&bakes](uint64_t key, FunctionRef<Bake()> make) { return bakes.get(key, make); })
{
}

Evaluator::Evaluator(Scene scene, BakeSource bakes)
    : Evaluator(std::move(scene), std::move(bakes), {})
{
}

Evaluator::Evaluator(Scene scene, BakeSource bakes, std::vector<Firing> firings)
    : m_scene(std::move(scene))
    , m_firings(std::move(firings))
    , m_hierarchy(withLifetimesSettled(m_scene, m_firings))
    , m_timing(m_scene.timing())
    , m_tank(m_scene)
    , m_bakes(std::move(bakes))
    , m_domains(linkedDomains(m_scene))
{
    listObjects();
    uint32_t liquids = 0;
    for (Object& object : m_objects) {
        object.tint = liquids;
        object.atStart = lower(object, {object.start});
        liquids += object.atStart.fill || object.atStart.source ? 1 : 0;
        if (object.atStart.blast && object.start < object.stop)
            m_blasts.emplace_back(object.start, *object.atStart.blast);
        if (object.atStart.body)
            m_bodies[object.entity->name] = object.index;
    }
    // What blasts can break, and then joints, have only now learnt of them all.
    for (Object& object : m_objects)
        if (object.atStart.solid && !m_blasts.empty())
            object.atStart = lower(object, {object.start});
    mountRiders();
    for (Object& object : m_objects)
        if (object.atStart.joint)
            object.atStart = lower(object, {object.start});
    settleLand();
    for (Object& object : m_objects)
        if (object.atStart.fill && object.atStart.fill->floods)
            flood(object);
}

void Evaluator::listObjects()
{
    const std::vector<EntityPtr>& entities = m_hierarchy.scene().objects;
    m_objects.reserve(entities.size());
    for (size_t i = 0; i < entities.size(); ++i) {
        const Entity& entity = *entities[i];
        Object& object = m_objects.emplace_back(Object{
            i, entities[i], entity.is(Trait::StandsUntilStart) ? 0 : entity.get<double>("start"),
            entity.get<double>("stop"),
            !m_hierarchy.tracksOf(i).empty() || m_hierarchy.isCarried(i), m_hierarchy.modelOf(i)});
        if (m_hierarchy.nodeOf(i) >= 0 && isPart(entity)) {
            object.model = m_hierarchy.modelOf(m_hierarchy.parentOf(i));
            object.node = m_hierarchy.nodeOf(i);
        }
        object.pieces = object.model ? object.model->piecesOf(object.node).size() : 1;
    }
    for (const EntityPtr& entity : entities) {
        if (const size_t target
            = entity->is(Trait::Probe) && entity->get<std::string>("measure") == "force"
                  ? m_hierarchy.indexOf(entity->text("target"))
                  : Hierarchy::none;
            target != Hierarchy::none)
            m_objects[target].isGauged = true;
        for (const char* key : triggerKeys)
            if (const size_t probe = m_hierarchy.indexOf(entity->text(key));
                probe != Hierarchy::none && entities[probe]->is(Trait::Probe))
                m_objects[probe].isAwaited = m_hasTriggers = true;
    }
    for (size_t i = 0; i < entities.size(); ++i)
        for (size_t piece = 1; piece < m_objects[i].pieces; ++piece)
            m_objects.emplace_back(Object(m_objects[i])).piece = piece;
}

std::shared_ptr<const Evaluator> Evaluator::after(const std::vector<Firing>& firings) const
{
    const std::lock_guard lock(m_sequel->mutex);
    std::shared_ptr<const Evaluator>& kept = m_sequel->evaluator;
    if (!kept || kept->m_firings != firings)
        kept = std::make_shared<Evaluator>(Evaluator(m_scene, m_bakes, firings));
    return kept;
}

void Evaluator::flood(Object& water) const
{
    const Bounds box = water.atStart.prop.region.bounds();
    const auto isPond = [](const Domain& domain) { return domain.has(Capability::Bed); };
    const auto domain = std::find_if(m_domains.begin(), m_domains.end(), [&](const Domain& each) {
        return each.has(Capability::Particles) && each.reach().overlaps(box);
    });
    if (domain == m_domains.end() || std::any_of(m_domains.begin(), m_domains.end(), isPond))
        return;
    Hasher key;
    key.addBytes("flood").add(box, domain->bounds(), domain->cell);
    std::vector<Region> solids;
    for (const Object& object : m_objects)
        if ((object.atStart.solid || object.atStart.body) && object.exists(water.start))
            key.add(solids
                        .emplace_back(object.changes() && !object.atStart.body
                                          ? lower(object, {water.start}, false).acting()
                                          : object.atStart.acting())
                        .digest());
    const BakePtr baked = m_bakes(
        key.value(), [&] { return floodFill(*domain, solids, box.middle(), box.high.y); });
    if (baked->field.values.empty())
        return;
    Prop& prop = water.atStart.prop;
    water.atStart.fill->region = prop.region = {Shape({baked, &baked->field}, key.value()), {}};
    water.atStart.fineShape.reset();
    prop.mesh = {baked, &baked->mesh};
    prop.meshScale = Vec3::all(1);
    prop.model = nullptr;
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
        if (object.atStart.fill)
            land.fills.push_back(*object.atStart.fill);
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
            object.atStart = lower(object, {object.start}, true, &land);
            add(object);
        }
    const std::vector<Earthwork> undug(land.earthworks.begin(),
                                       land.earthworks.begin()
                                           + std::count(stages.begin(), stages.end(), 0));
    for (Domain& domain : m_domains)
        domain.seaFloor = seaFloorOf(domain, domain.has(Capability::Bed) ? land.earthworks : undug);
}

Lowered Evaluator::lower(const Object& object, const Instant& instant, bool isDrawn,
                         const Land* land) const
{
    const size_t index = object.index, parent = m_hierarchy.parentOf(index);
    const bool isShifted = parent != Hierarchy::none || object.entity->values.contains("pivot");
    const Pose parentFrame = m_hierarchy.parentFrameOf(index, instant);
    std::optional<Entity> placed;
    if (isShifted || object.moves)
        placed = m_hierarchy.animated(index, instant);
    if (isShifted) {
        const Pose frame = m_hierarchy.frameOf(index, instant);
        const auto exactly = [](Vec3 v) { return Triple{v.x, v.y, v.z}; };
        placed->values["position"] = exactly(frame.position);
        if (parentFrame.rotation != Mat3{})
            placed->values["rotation"] = exactly(frame.rotation.angles());
    }
    Lowered lowered = typeOf(*object.entity)
                          .lower(placed ? *placed : *object.entity,
                                 {.time = instant.time,
                                  .moves = object.moves || object.entity->is(Trait::Body),
                                  .gravity = m_timing.throwingGravity(),
                                  .bake = m_bakes,
                                  .imports = m_scene.imports,
                                  .domains = m_domains,
                                  .blasts = m_blasts,
                                  .land = land,
                                  .frameSeconds = float(1 / m_timing.rate),
                                  .isDrawn = isDrawn,
                                  .parentFrame = parentFrame,
                                  .model = object.model,
                                  .node = object.node,
                                  .piece = object.model && object.pieces > 0
                                               ? &object.model->piecesOf(object.node)[object.piece]
                                               : nullptr});
    lowered.roams = m_hierarchy.isCarried(index) || object.pieces != 1 || lowered.movesByItself
                    || object.entity->is(Trait::Group)
                    || (lowered.changesByItself && isPainted(*object.entity));
    lowered.isRetimed = object.entity != m_scene.objects[index];
    if (const ModelInstance* model
        = parent == Hierarchy::none ? nullptr : m_hierarchy.modelOf(parent);
        model && m_hierarchy.nodeOf(index) < 0 && !object.entity->text("part").empty()) {
        const std::string& part = object.entity->text("part");
        lowered.failedKey = "part";
        lowered.failure = Wording::tr("the model has no part named %1", {inQuotes(part)})
                          + suggestion(part, model->file()->model.names);
    }
    identify(lowered, object);
    return lowered;
}

void Evaluator::identify(Lowered& lowered, const Object& object) const
{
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
    if (object.isWelded)
        lowered.solid.reset();
    if (lowered.solid) {
        const size_t carrier = m_hierarchy.carrierOf(object.index);
        lowered.solid->id = id + object.piece;
        lowered.solid->carrier
            = carrier == Hierarchy::none ? 0 : m_scene.objects[carrier]->identity();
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

std::vector<Lowered> Evaluator::objectsAtTheirStart() const
{
    std::vector<Lowered> all;
    all.reserve(m_objects.size());
    for (size_t i = 0; i < m_scene.objects.size(); ++i)
        all.push_back(m_objects[i].atStart);
    return all;
}

} // namespace tw
