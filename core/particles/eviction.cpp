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

// Most are only just under a surface, and need no search of the whole grid.
std::optional<Vec3> nearbyRefuge(const CutCells& cut, Vec3 place, int reach)
{
    const Int3 cell = cut.layout.cellOf(place);
    std::optional<Vec3> best;
    CellBox{cell, cell + Int3::all(1)}.grown(reach, cut.layout.cells).forEach([&](Int3 other) {
        const std::optional<Vec3> refuge
            = cut.inside.contains(other) ? cut.refugeIn(other) : std::nullopt;
        if (refuge
            && (!best || dot(*refuge - place, *refuge - place) < dot(*best - place, *best - place))
            && !cut.isBarred(place, *refuge))
            best = refuge;
    });
    return best;
}

} // namespace

bool evict(std::array<Floats, 3>& places, const ParticleSet& particles,
           const std::vector<int>& buried, const CutCells& cut)
{
    const Layout& layout = cut.layout;
    std::optional<std::vector<int>> refuges;
    for (const int i : buried) {
        const Vec3 place{places[0][i], places[1][i], layout.isFlat() ? 0 : places[2][i]};
        std::optional<Vec3> refuge = nearbyRefuge(cut, place, 2);
        if (!refuge) {
            if (!refuges)
                refuges = nearestRefuges(cut);
            if (refuges->empty())
                return false;
            refuge = cut.refugeIn(layout.nodeAt((*refuges)[layout.index(layout.cellOf(place))]));
            // For one that a body has pinched against a thin wall, the nearest is through that.
            for (int reach = 4; reach <= 64 && cut.isBarred(place, *refuge); reach *= 2)
                refuge = nearbyRefuge(cut, place, reach).value_or(*refuge);
        }
        const Vec3 free = cut.keptInside(
            *refuge
            + Random(particles.id[i]).inCube(std::min(0.45f, 0.5f * cut.distance(*refuge, 1))));
        for (int axis = 0; axis < layout.axes(); ++axis)
            places[axis][i] = free[axis];
    }
    return !buried.empty();
}

} // namespace tw
