#include "core/particles/drains.h"

#include "core/base/parallel.h"

namespace tw {

void moveAndDrain(ParticleSet& particles, const std::vector<Region>& drains, const CutCells& cut,
                  std::vector<Parcel>& outflow)
{
    for (int axis = 0; axis < particles.axes; ++axis)
        particles.position[axis].swap(particles.moved[axis]);
    if (drains.empty())
        return;

    constexpr int chunk = 4096;
    std::vector<uint8_t> gone(size_t(particles.count));
    parallelFor(particles.count / chunk + 1, [&](int task) {
        for (const Region& drain : drains) {
            const Bounds reach{cut.toCells(drain.bounds().low), cut.toCells(drain.bounds().high)};
            for (int i = task * chunk; i < std::min(particles.count, (task + 1) * chunk); ++i) {
                const Vec3 to = particles.positionOf(i),
                           from{particles.moved[0][i], particles.moved[1][i],
                                particles.axes == 3 ? particles.moved[2][i] : 0};
                if (!reach.overlaps({min(from, to), max(from, to)}))
                    continue;
                const int samples
                    = int(1.5f * length(to - from)) + 1; // No drain is thinner than a cell.
                for (int s = 0; s < samples; ++s)
                    gone[i] |= uint8_t(
                        drain.distance(cut.toMetres(mix(to, from, float(s) / float(samples)))) < 0);
            }
        }
    });
    if (std::find(gone.begin(), gone.end(), 1) == gone.end())
        return;

    const double each = cut.box.cellVolume() / (1 << particles.axes);
    std::vector<int32_t> kept;
    kept.reserve(gone.size());
    for (int i = 0; i < particles.count; ++i)
        if (gone[i] != 0)
            outflow.push_back(
                {cut.toMetres(particles.positionOf(i)), particles.velocityOf(i), each});
        else
            kept.push_back(i);
    particles.reorder(kept);
}

} // namespace tw
