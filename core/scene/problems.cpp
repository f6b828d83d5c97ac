#include "core/scene/problems.h"

#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/scene/footprint.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

#include <map>
#include <set>

namespace tw {
namespace {

std::string failureOfSky(const Evaluator& evaluator)
{
    const Look& look = evaluator.timing();
    const Imports& imports = evaluator.scene().imports;
    if (look.sky.empty()
        || (look.setting != Look::Setting::Auto && look.setting != Look::Setting::Sky))
        return {};
    return imports.contains(look.sky) ? imports.at(look.sky)->failure
                                      : Wording::tr("%1 has not been read", {look.sky});
}

template <class Visit>
void forSamplesOf(const Region& region, Visit visit)
{
    const Bounds& box = region.shape.bounds();
    for (uint32_t n = 0; n < 200; ++n)
        if (const Vec3 local = box.low + box.size() * evenPoint(n);
            region.shape.distance(local) < 0)
            visit(region.pose.toParent(local));
}

// The solids that between them hold all of the region; none if any of it is free.
std::vector<std::string> buriedIn(const Region& region, const std::vector<const Prop*>& solids)
{
    std::vector<std::string> names;
    bool free = false;
    forSamplesOf(region, [&](Vec3 point) {
        const auto holds = [&](const Prop* solid) { return solid->region.distance(point) <= 0; };
        const auto holder = free ? solids.end() : std::find_if(solids.begin(), solids.end(), holds);
        if (holder == solids.end())
            free = true;
        else if (std::find(names.begin(), names.end(), (*holder)->name) == names.end())
            names.push_back((*holder)->name);
    });
    return free ? std::vector<std::string>{} : names;
}

bool isIgnoredBy(const SolverType& solver, const Lowered& object)
{
    const bool digs = object.earthwork && !object.laysGround && !object.blast;
    return ((object.fill || object.sea || object.pull || object.blast)
            && !solver.has(Capability::FreeSurface))
           || (object.dye && !solver.has(Capability::Dye))
           || (digs && !solver.has(Capability::Bed));
}

// Leaves the domains that the object touches in `surroundings`, and returns whether any of them has
// a use for it.
bool checkReach(std::vector<Problem>& problems, Surroundings& surroundings, const Lowered& object,
                bool travels)
{
    std::erase_if(surroundings.domains, [&](const Entity* domain) {
        const GridBox box = gridOf(*domain);
        return !travels
               && !(object.probe ? box.bounds() : box.reach())
                       .overlaps(object.prop.region.bounds());
    });
    std::vector<std::string> names{object.prop.name};
    for (const Entity* domain : surroundings.domains) {
        if (!isIgnoredBy(solverOf(*domain), object))
            return true;
        names.push_back(domain->name);
    }
    const bool actsInPart = names.size() > 1 && object.fill && object.earthwork
                            && (object.solid || surroundings.has(Capability::FreeSurface));
    problems.push_back({actsInPart         ? Problem::Cause::Undug
                        : names.size() > 1 ? Problem::Cause::Ignored
                                           : Problem::Cause::Outside,
                        names});
    return actsInPart;
}

void checkKeys(std::vector<Problem>& problems, const Entity& entity,
               const Surroundings& surroundings)
{
    for (const UnusedKeys& unused : unusedKeys(entity, surroundings))
        problems.push_back(
            {Problem::Cause::UnusedKeys, {entity.name}, {}, unused.keys, unused.reason});
}

// Water and bodies are let go at their start, and from then on move by themselves.
void checkTracks(std::vector<Problem>& problems, const Scene& scene, const Entity& entity)
{
    std::vector<std::string> keys;
    for (const Track& track : scene.tracks)
        if (track.target == entity.name && track.keys.size() > 1 && track.property != "thrust"
            && track.property != "torque")
            keys.push_back(track.property);
    if (!keys.empty())
        problems.push_back({Problem::Cause::UnusedTracks, {entity.name}, {}, keys});
}

// Each inflow is judged as things stand when it starts.
void checkWaysOut(std::vector<Problem>& problems, const Evaluator& evaluator, const Entity& domain,
                  const std::vector<Lowered>& objects)
{
    const Scene& scene = evaluator.scene();
    std::map<int, std::vector<const Lowered*>> starting;
    for (size_t i = 0; i < objects.size() && solverOf(domain).blockedSources; ++i)
        if (objects[i].source)
            starting[evaluator.timing().frameAt(scene.objects[i]->get<double>("start")) + 1]
                .push_back(&objects[i]);
    for (const auto& entry : starting) {
        const Domain box = domainOf(domain);
        const StepInputs inputs = evaluator.inputs(entry.first).seenBy(box);
        for (const size_t blocked : solverOf(domain).blockedSources(domain, inputs))
            for (const Lowered* inflow : entry.second)
                if (inflow->source->id == inputs.sources[blocked].id)
                    problems.push_back(
                        {Problem::Cause::SealedIn, {inflow->prop.name, domain.name}});
    }
}

// Returns whether any side opens on to a sea.
bool checkOpenWater(std::vector<Problem>& problems, const Evaluator& evaluator)
{
    const Scene& scene = evaluator.scene();
    bool isOpen = false;
    for (size_t i = 0; i < scene.domains.size(); ++i) {
        const Entity& entity = *scene.domains[i];
        const Domain& linked = evaluator.domains()[i];
        if (linked.within < 0 && entity.is(Trait::Nests)
            && !entity.get<std::string>("within").empty())
            problems.push_back({Problem::Cause::NoPond, {entity.name}});
        if (linked.within < 0 && linked.sides != domainOf(entity).sides)
            problems.push_back({Problem::Cause::NoSea, {entity.name}});
        isOpen |= linked.within < 0 && linked.isOpenWater();
    }
    const Entity* last = nullptr;
    for (const EntityPtr& object : scene.objects) {
        if (!object->is(Trait::Sea))
            continue;
        if (last && object->get<double>("start") < last->get<double>("stop")
            && last->get<double>("start") < object->get<double>("stop"))
            problems.push_back({Problem::Cause::SecondSea, {object->name, last->name}});
        else
            last = object.get();
    }
    return isOpen;
}

} // namespace

std::vector<Problem> findProblems(const Evaluator& evaluator)
{
    using Cause = Problem::Cause;
    const Scene& scene = evaluator.scene();
    const std::vector<Lowered> objects = evaluator.objectsAtTheirStart();
    std::set<std::string_view> moving;
    for (const Track& track : scene.tracks)
        if (track.property == "position" || track.property == "size")
            moving.insert(track.target);
    for (const Lowered& object : objects)
        if (object.roams)
            moving.insert(object.prop.name);
    const auto moves = [&](const std::string& name) { return moving.contains(name); };
    std::vector<const Prop*> lastingSolids;
    for (size_t i = 0; i < objects.size(); ++i)
        if (objects[i].solid && !objects[i].laysGround && !objects[i].isRetimed
            && !moves(objects[i].prop.name) && scene.objects[i]->get<double>("start") == 0
            && scene.objects[i]->get<double>("stop") == never)
            lastingSolids.push_back(&objects[i].prop);

    std::vector<Problem> problems;
    for (const EntityPtr& entity : {scene.settings, scene.tank})
        checkKeys(problems, *entity, {scene, *entity});
    if (const std::string failure = failureOfSky(evaluator); !failure.empty())
        problems.push_back({Cause::BadFile, {scene.settings->name}, failure});
    const bool hasSea = checkOpenWater(problems, evaluator);
    bool anyWater = hasSea;
    for (size_t i = 0; i < objects.size(); ++i) {
        const Lowered& object = objects[i];
        const std::string& name = object.prop.name;
        const double start = scene.objects[i]->get<double>("start");
        if (start >= scene.objects[i]->get<double>("stop") || start > evaluator.timing().duration)
            problems.push_back({Cause::NeverExists, {name}});
        const bool follows = object.probe && object.probe->hasTarget();
        const auto isTarget = [&](const Lowered& other) {
            return (other.body
                    || (other.solid && !other.earthwork && object.probe->measure == Measure::Force))
                   && other.prop.name == scene.objects[i]->get<std::string>("target");
        };
        if (follows && std::none_of(objects.begin(), objects.end(), isTarget))
            problems.push_back({Cause::NoTarget, {name}});
        if (object.joint && object.joint->body == 0)
            problems.push_back({Cause::NoBody, {name}});
        const bool travels = object.joint || object.prop.viewpoint || object.body || object.pull
                             || follows || moves(name) || (object.probe && hasSea);
        Surroundings surroundings(scene, *scene.objects[i]);
        if (!object.failure.empty())
            problems.push_back({Cause::BadFile, {name}, object.failure});
        else if (checkReach(problems, surroundings, object, travels))
            checkKeys(problems, *scene.objects[i], surroundings);
        for (const std::string& caveat : object.caveats)
            problems.push_back({Cause::DoubtfulFile, {name}, caveat});
        if (object.body || (object.fill && !object.solid))
            checkTracks(problems, scene, *scene.objects[i]);
        if ((object.fill || object.source || object.drain || object.push || object.dye)
            && !object.solid && !moves(name)) {
            if (std::vector<std::string> names = buriedIn(object.prop.region, lastingSolids);
                !names.empty()) {
                names.insert(names.begin(), name);
                problems.push_back({Cause::Buried, names});
            }
        }
        const bool flows = object.source
                           && (object.source->flow > 0 || object.source->spray.dropWidth > 0
                               || scene.trackOf(name, "flow"));
        if (object.source && !flows && object.source->velocity == Vec3{}
            && !scene.trackOf(name, "velocity"))
            problems.push_back({Cause::IdleInflow, {name}});
        anyWater |= object.fill || object.sea || flows;
    }
    for (const EntityPtr& domain : scene.domains) {
        if (cellsOfFluid(*domain, objects, evaluator.timing().duration)
            > solverOf(*domain).cost.realTimeCells)
            problems.push_back({Cause::TooHeavy, {domain->name}});
        checkWaysOut(problems, evaluator, *domain, objects);
        checkKeys(problems, *domain, {scene, *domain});
        anyWater |= !solverOf(*domain).has(Capability::FreeSurface);
    }
    if (!anyWater)
        problems.push_back({Cause::NoWater, {scene.domains.front()->name}});
    return problems;
}

void requireFiles(const Evaluator& evaluator)
{
    if (const std::string failure = failureOfSky(evaluator); !failure.empty())
        throw InputError(Wording::tr("the scene, key \"sky\": %1", {failure}));
    for (const Lowered& object : evaluator.objectsAtTheirStart())
        if (!object.failure.empty())
            throw InputError(placeOf(*evaluator.scene().find(object.prop.name), object.failedKey)
                             + ": " + object.failure);
}

const char* problemTemplate(Problem::Cause cause)
{
    switch (cause) {
    case Problem::Cause::Outside:
        return "%1 is outside every domain, so it does nothing.";
    case Problem::Cause::Buried:
        return "%1 is buried in %2, so it does nothing.";
    case Problem::Cause::NeverExists:
        return "%1 never appears: it stops before it starts, or starts after the scene ends.";
    case Problem::Cause::IdleInflow:
        return "%1 has no flow and no velocity, so it adds no water.";
    case Problem::Cause::Ignored:
        return "%1 does nothing: the solver of %2 has no use for it.";
    case Problem::Cause::Undug:
        return "%1 is not dug out, because the solver of %2 has no ground to dig.";
    case Problem::Cause::SealedIn:
        return "%1 blows into a sealed room of %2, so the fluid has nowhere to go; add an opening.";
    case Problem::Cause::BadFile:
        return "%1 is left out, because its file cannot be used: %2";
    case Problem::Cause::DoubtfulFile:
        return "%1 may not be what its file means: %2";
    case Problem::Cause::UnusedKeys:
        return "%1 has no use for %2.";
    case Problem::Cause::UnusedTracks:
        return "%1 is let go at its start, so it does not follow its track of %2.";
    case Problem::Cause::NoTarget:
        return "%1 measures nothing: its target must be the name of a body, or for a force of a "
               "solid.";
    case Problem::Cause::NoBody:
        return "%1 holds nothing: \"body\" must be the name of a body, and \"to\" that of another "
               "or empty.";
    case Problem::Cause::NoSea:
        return "%1 has a sea side that acts as a wall. It needs a sea in the scene, an upright "
               "side and a liquid with a surface.";
    case Problem::Cause::NoPond:
        return "%1 is a tank of its own: \"within\" must be the name of a pond that it lies in.";
    case Problem::Cause::SecondSea:
        return "%1 does nothing while %2 is there, since a scene has one sea at a time.";
    case Problem::Cause::NoWater:
        return "%1 stays dry: the scene has no water and no inflow with a flow.";
    case Problem::Cause::TooHeavy:
        return "%1 holds too much fluid to run in real time on two cores; a larger cell is "
               "faster.";
    }
    return "";
}

std::string describe(const Problem& problem)
{
    std::string text = problemTemplate(problem.cause), others = problem.detail;
    std::vector<std::string> listed = problem.keys;
    listed.insert(listed.end(), problem.names.begin() + 1, problem.names.end());
    for (const std::string& word : listed)
        others += (others.empty() ? "" : ", ") + inQuotes(word);
    if (const size_t place = text.find("%2"); place != std::string::npos)
        text.replace(place, 2, others);
    text.replace(text.find("%1"), 2, inQuotes(problem.names.front()));
    return problem.reason ? text + ' ' + problem.reason : text;
}

} // namespace tw
