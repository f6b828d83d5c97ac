#include "core/particles/eviction.h"

#include "core/base/random.h"

namespace tw {
namespace {

// For every cell, the nearest with a refuge, by a breadth-first search. Empty if there is none.
std::vector<int> nearestRefuges(const CutCells& cut)
{
    const Layout& layout = cut.layout;
    std::vector<int> nearest(layout.size()), queue;
    cut.inside.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        nearest[i] = cut.refugeIn(cell) ? queue.emplace_back(i) : -1;
    });
    for (size_t next = 0; next < queue.size(); ++next)
        for (const int axis : {1, 0, 2})
            for (const int step : {layout.stride[axis], -layout.stride[axis]})
                if (const int cell = queue[next]; nearest[cell + step] < 0)
                    nearest[queue.emplace_back(cell + step)] = nearest[cell];
    return queue.empty() ? queue : nearest;
}

} // namespace

void evictBuried(std::array<Floats, 3>& places, const ParticleSet& particles, const CutCells& cut)
{
    const Layout& layout = cut.layout;
    const float leastDepth = layout.isFlat() ? 0.02f : 0; // In 2D distances are interpolated.
    std::optional<std::vector<int>> refuges;
    for (int i = 0; i < (cut.hasColliders() ? particles.count : 0); ++i) {
        const Vec3 place{places[0][i], places[1][i], layout.isFlat() ? 0 : places[2][i]};
        const int cell = layout.index(layout.cellOf(place));
        if (cut.clearance[cell] > 1 || cut.distance(place, 0) >= -leastDepth)
            continue;
        if (!refuges)
            refuges = nearestRefuges(cut);
        if (refuges->empty())
            return;
        const Vec3 refuge = *cut.refugeIn(layout.nodeAt((*refuges)[cell]));
        const Vec3 free = cut.keptInside(
            refuge
            + Random(particles.id[i]).inCube(std::min(0.45f, 0.5f * cut.distance(refuge, 1))));
        for (int axis = 0; axis < layout.axes(); ++axis)
            places[axis][i] = free[axis];
    }
}

} // namespace tw
