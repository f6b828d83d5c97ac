#include "core/scene/problems.h"

#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/scene/solver_type.h"

namespace tw {
namespace {

// Two ordinary cores move about this many particles in real time.
constexpr double realTimeParticles = 250000;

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

double particlesIn(const GridBox& box, const std::vector<Lowered>& objects, double duration)
{
    double volume = 0;
    for (const Lowered& object : objects) {
        const Bounds bounds = object.prop.region.bounds();
        const Vec3 shared
            = max(min(bounds.high, box.bounds().high) - max(bounds.low, box.bounds().low), {});
        if (object.fill)
            volume += double(shared.x) * shared.y * shared.z;
        if (object.source && smallest(shared) > 0)
            volume += object.source->flow * duration;
    }
    return 8 * std::min(volume / box.cellVolume(), double(box.cells.product()));
}

} // namespace

std::vector<Problem> findProblems(const Evaluator& evaluator)
{
    using Cause = Problem::Cause;
    const Scene& scene = evaluator.scene();
    const std::vector<Lowered> objects = evaluator.objectsAtTheirStart();
    const auto moves = [&](const std::string& name) {
        return scene.trackOf(name, "position") || scene.trackOf(name, "size");
    };
    std::vector<const Prop*> lastingSolids;
    for (size_t i = 0; i < objects.size(); ++i)
        if (objects[i].solid && !moves(objects[i].prop.name)
            && scene.objects[i]->get<double>("start") == 0
            && scene.objects[i]->get<double>("stop") == never)
            lastingSolids.push_back(&objects[i].prop);

    std::vector<Problem> problems;
    bool anyWater = false;
    for (size_t i = 0; i < objects.size(); ++i) {
        const Lowered& object = objects[i];
        const std::string& name = object.prop.name;
        const auto touches = [&](const EntityPtr& domain) {
            return gridOf(*domain).bounds().overlaps(object.prop.region.bounds());
        };
        const double start = scene.objects[i]->get<double>("start");
        if (start >= scene.objects[i]->get<double>("stop") || start > evaluator.timing().duration)
            problems.push_back({Cause::NeverExists, {name}});
        if (!object.pull && !object.prop.viewpoint && !moves(name)
            && std::none_of(scene.domains.begin(), scene.domains.end(), touches))
            problems.push_back({Cause::Outside, {name}});
        if ((object.fill || object.source || object.drain || object.push) && !moves(name)) {
            if (std::vector<std::string> names = buriedIn(object.prop.region, lastingSolids);
                !names.empty()) {
                names.insert(names.begin(), name);
                problems.push_back({Cause::Buried, names});
            }
        }
        const bool flows
            = object.source && (object.source->flow > 0 || scene.trackOf(name, "flow"));
        if (object.source && !flows && object.source->velocity == Vec3{}
            && !scene.trackOf(name, "velocity"))
            problems.push_back({Cause::IdleInflow, {name}});
        anyWater |= object.fill || flows;
    }
    for (const EntityPtr& domain : scene.domains)
        if (particlesIn(gridOf(*domain), objects, evaluator.timing().duration) > realTimeParticles)
            problems.push_back({Cause::TooHeavy, {domain->name}});
    if (!anyWater)
        problems.push_back({Cause::NoWater, {scene.domains.front()->name}});
    return problems;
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
    case Problem::Cause::NoWater:
        return "%1 stays dry: the scene has no water and no inflow with a flow.";
    case Problem::Cause::TooHeavy:
        return "%1 holds too many particles to run in real time on two cores; a larger cell is "
               "faster.";
    }
    return "";
}

std::string describe(const Problem& problem)
{
    std::string text = problemTemplate(problem.cause), others;
    for (size_t i = 1; i < problem.names.size(); ++i)
        others += (i > 1 ? ", " : "") + inQuotes(problem.names[i]);
    if (const size_t place = text.find("%2"); place != std::string::npos)
        text.replace(place, 2, others);
    return text.replace(text.find("%1"), 2, inQuotes(problem.names.front()));
}

} // namespace tw
