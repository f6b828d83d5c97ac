#include "core/scene/footprint.h"

#include "core/base/wording.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

#include <set>

namespace tw {
namespace {

constexpr double shapeBytes = 0.5e6, fineShapeBytes = 5e6; // A boulder's, and a hull's or a mesh's.

bool isFine(const EntityPtr& object)
{
    return object->is(Trait::Hull)
           || (object->is(Trait::Shaped) && isMeshName(object->text("file")));
}

// Where water can leave, nothing tells how much of it will stay.
bool keepsItsWater(const Scene& scene, const std::vector<Lowered>& objects)
{
    return std::none_of(objects.begin(), objects.end(),
                        [](const Lowered& object) { return object.drain.has_value(); })
           && std::all_of(scene.domains.begin(), scene.domains.end(), [](const EntityPtr& entity) {
                  const Domain domain = domainOf(*entity);
                  return std::all_of(domain.sides.begin(), domain.sides.end(),
                                     [](Boundary side) { return side == Boundary::Wall; });
              });
}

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

void require(const Scene& scene, const std::vector<EntityPtr>& domains, double available)
{
    // Most scenes would fit even if they were full, and no two shapes were alike.
    double total
        = shapeBytes * double(scene.objects.size())
          + fineShapeBytes
                * double(std::count_if(scene.objects.begin(), scene.objects.end(), isFine));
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
    std::set<uint64_t> fine;
    for (size_t i = 0; i < objects.size(); ++i)
        if (isFine(scene.objects[i]))
            fine.insert(objects[i].prop.region.shape.digest());
    double most = total
        = shapeBytes * double(shapes.size()) + (fineShapeBytes - shapeBytes) * double(fine.size());
    const double seconds = keepsItsWater(scene, objects) ? scene.timing().duration : 0;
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

void requireMemory(const Scene& scene, uint64_t available)
{
    require(scene, scene.domains, double(available));
}

void requireMemoryForShapes(const Scene& scene, uint64_t available)
{
    require(scene, {}, double(available));
}

} // namespace tw
