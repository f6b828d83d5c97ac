#include "core/scene/open_water.h"

#include "core/scene/solver_type.h"

namespace tw {

std::vector<Domain> linkedDomains(const Scene& scene)
{
    const bool hasSea = std::any_of(scene.objects.begin(), scene.objects.end(),
                                    [](const EntityPtr& object) { return object->is(Trait::Sea); });
    std::vector<Domain> domains;
    for (const EntityPtr& entity : scene.domains) {
        Domain& domain = domains.emplace_back(domainOf(*entity));
        for (size_t i = 0; i < scene.domains.size() && entity->is(Trait::Nests); ++i)
            if (const Entity& other = *scene.domains[i];
                other.name == entity->get<std::string>("within")
                && solverOf(other).has(Capability::Bed)
                && gridOf(other).bounds().overlaps(domain.bounds()))
                domain.within = int32_t(i);
        for (size_t side = 0; side < domain.sides.size(); ++side) {
            const bool isUpright = side < 2 || (side >= 4 && domain.has(Capability::Depth));
            if (isUpright && domain.within >= 0)
                domain.sides[side] = Boundary::Sea;
            else if (domain.isSea(int(side))
                     && !(isUpright && hasSea && domain.has(Capability::FreeSurface)))
                domain.sides[side] = Boundary::Wall;
        }
    }
    return domains;
}

float seaFloorOf(const Domain& domain, const std::vector<Earthwork>& works)
{
    constexpr int samples = 64;
    const Bounds box = domain.reach().grown(-0.5f * domain.cell);
    float lowest = HUGE_VALF;
    for (const int side : {0, 1, 4, 5})
        for (int k = 0; k <= samples && domain.isSea(side); ++k) {
            Vec3 point
                = domain.isSlice() ? box.middle() : mix(box.low, box.high, float(k) / samples);
            point[side / 2] = (side % 2 == 0 ? box.low : box.high)[side / 2];
            lowest = std::min(lowest, groundUnder(works, point, domain.origin.y));
        }
    return lowest == HUGE_VALF ? domain.origin.y : lowest;
}

} // namespace tw
