#include "core/scene/footprint.h"

#include "core/base/wording.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

#include <set>

namespace tw {
namespace {

constexpr double shapeBytes = 0.5e6; // A boulder's. Most other shapes take more.

double bytesOf(const Entity& domain, double wetCells)
{
    const Cost& cost = solverOf(domain).cost;
    const bool viscous
        = domain.get<double>("viscosity") > 0 || domain.get<std::string>("walls") != "slip";
    return double(gridOf(domain).cells.product())
               * (cost.cellBytes + (viscous ? cost.viscousCellBytes : 0))
           + wetCells * cost.wetCellBytes;
}

std::string gigabytes(double bytes)
{
    return numberText(std::round(bytes / (1 << 30) * 10) / 10) + " GiB";
}

void require(const Scene& scene, const std::vector<EntityPtr>& domains, double available,
             double seconds)
{
    // Most scenes would fit even if they were full, and no two shapes were alike.
    double total = shapeBytes * double(scene.objects.size());
    for (const EntityPtr& domain : domains)
        total += bytesOf(*domain, double(gridOf(*domain).cells.product()));
    if (total <= available)
        return;

    std::set<uint64_t> shapes;
    const BakePtr standIn
        = std::make_shared<Bake>(Bake{{{}, 1, Int3::all(2), std::vector<float>(8, 1)}, {}});
    const std::vector<Lowered> objects = Evaluator(scene, [&](uint64_t key, FunctionRef<Bake()>) {
                                             shapes.insert(key);
                                             return standIn;
                                         }).objectsAtTheirStart();
    double most = total = shapeBytes * double(shapes.size());
    std::string advice = Wording::tr("let its %1 different shapes share fewer seeds and sizes",
                                     {std::to_string(shapes.size())});
    for (const EntityPtr& domain : domains) {
        const double bytes = bytesOf(*domain, cellsOfFluid(*domain, objects, seconds));
        total += bytes;
        if (bytes > most) {
            most = bytes;
            advice = Wording::tr(R"(make the "cell" of %1 larger or its "size" smaller)",
                                 {placeOf(*domain)});
        }
    }
    if (total > available)
        throw InputError(Wording::tr("the scene needs about %1 of memory, and there is %2; %3",
                                     {gigabytes(total), gigabytes(available), advice}));
}

} // namespace

double cellsOfFluid(const Entity& domain, const std::vector<Lowered>& objects, double seconds)
{
    const GridBox box = gridOf(domain);
    if (!solverOf(domain).has(Capability::Particles))
        return double(box.cells.product());
    double volume = 0;
    for (const Lowered& object : objects) {
        const Bounds bounds = object.prop.region.bounds();
        const Vec3 shared
            = max(min(bounds.high, box.bounds().high) - max(bounds.low, box.bounds().low), {});
        if (object.fill || object.sea)
            volume += double(shared.x) * shared.y * shared.z;
        if (object.source && smallest(shared) > 0)
            volume += object.source->flow * seconds;
    }
    return std::min(volume / box.cellVolume(), double(box.cells.product()));
}

void requireMemory(const Scene& scene, uint64_t available, double seconds)
{
    require(scene, scene.domains, double(available), seconds);
}

void requireMemoryForShapes(const Scene& scene, uint64_t available)
{
    require(scene, {}, double(available), 0);
}

} // namespace tw
