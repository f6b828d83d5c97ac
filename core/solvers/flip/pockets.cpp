#include "core/solvers/flip/pockets.h"

#include "core/base/parallel.h"

namespace tw::flip {
namespace {

constexpr float grain = 0.45f; // Cells. A little less than the spacing at which liquid is poured.

// Calls visit(place) for the particles in the bins that come within `grain` of a place.
template <class Visit>
void forParticlesNear(const ParticleSet& particles, const Bins& bins, const Layout& layout,
                      Vec3 place, Visit visit)
{
    const Int3 low = layout.binOf(place - Vec3::all(grain)),
               high = layout.binOf(place + Vec3::all(grain));
    forEachIn(low, {low.x + 1, high.y + 1, high.z + 1}, [&](Int3 at) {
        const Bins::Row& row = bins.rows[at.y + at.z * layout.cells.y];
        const float* xs = particles.position[0].data();
        const auto binOf = [&](float x) { return layout.binOf({x, 0, 0}).x; };
        for (const float* x = std::partition_point(xs + row.begin, xs + row.end,
                                                   [&](float each) { return binOf(each) < low.x; });
             x < xs + row.end && binOf(*x) <= high.x; ++x)
            visit(particles.positionOf(int(x - xs)));
    });
}

bool isUnderLiquid(const MacGrid& grid, const CutCells3D& cut, Vec3 place)
{
    float wetness = 0;
    forVisibleCentres(grid.layout, place, cut.thinWalls.sideOf(cut.set, {place}),
                      [&](int node, float weight) { wetness += weight * grid.wetness[node]; });
    return wetness > 0.5f;
}

} // namespace

void packPockets(ParticleSet& particles, const Bins& bins, const std::vector<Side>& sides,
                 const MacGrid& grid, const CutCells3D& cut, float dt)
{
    std::vector<int> grains;
    for (auto side = sides.begin(); (side = std::find(side, sides.end(), 0)) != sides.end(); ++side)
        grains.push_back(int(side - sides.begin()));
    const auto pack = [&](int i) {
        const Vec3 from = particles.positionOf(i), wall = cut.velocity(from),
                   carried = from + wall * (dt / cut.box.cell);
        Vec3 to{particles.moved[0][i], particles.moved[1][i], particles.moved[2][i]}, apart;
        const Vec3 heading = normalized(to - carried);
        bool isStopped = isUnderLiquid(grid, cut, cut.keptInside(from + to - carried));
        forParticlesNear(particles, bins, grid.layout, from, [&](Vec3 other) {
            const Vec3 way = other - from;
            const float gap = length(way);
            if (gap > 1.1f * grain)
                return;
            isStopped |= dot(way, heading) > 0.5f * gap;
            apart -= normalized(way) * (0.5f * std::max(grain - gap, 0.0f));
        });
        if (isStopped)
            particles.setVelocity(i, wall);
        to = cut.keptInside((isStopped ? carried : to)
                            + apart / std::max(length(apart) / grain, 1.0f));
        for (int axis = 0; axis < 3; ++axis)
            particles.moved[axis][i] = to[axis];
    };
    parallelForRanges(grains.size(), 128, [&](size_t first, size_t end) {
        for (size_t k = first; k < end; ++k)
            pack(grains[k]);
    });
}

} // namespace tw::flip
