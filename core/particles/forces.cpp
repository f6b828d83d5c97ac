#include "core/particles/forces.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/particles/forces.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/sim/forces-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

constexpr int particlesPerTask = 8192; // For passes that do little with each.

void rotateVelocities(ParticleSet& particles, const Mat3& turn)
{
    parallelForRanges(size_t(particles.count), particlesPerTask, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; i += 8) {
            const Float8 u = load(&particles.velocity[0][i]), v = load(&particles.velocity[1][i]),
                         w = particles.axes == 3 ? load(&particles.velocity[2][i]) : 0;
            for (int axis = 0; axis < particles.axes; ++axis)
                store(&particles.velocity[axis][i],
                      u * turn.x[axis] + v * turn.y[axis] + w * turn.z[axis]);
        }
    });
}

void applyFields(LiquidGrid& grid, const CutCells& cut, const std::vector<Pull>& pulls,
                 const Kick& kick)
{
    const Vec3 corner = cut.toMetres({}), cell = cut.box.gridAxes() * cut.box.cell;
    forBlocks(grid.active, [&, corner, cell, axes = grid.layout.axes()](const Block& block) {
        const int i = block.index;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            if (axis == axes)
                break;
            const Float8 change = kickAlongRow(
                kick, pulls, corner + faceCentre(block.at, axis) * cell, cell.x, axis);
            store(&grid.kick[axis][i], change);
            store(&grid.velocity[axis][i], load(&grid.before[axis][i]) + change);
        }
    });
}

Speeds findSpeeds(const ParticleSet& particles)
{
    const int tasks = std::clamp(particles.count / particlesPerTask, 1, mostTasks),
              each = (particles.count / tasks / 8 + 1) * 8;
    float tops[mostTasks];
    double sums[mostTasks];
    parallelFor(tasks, [&](int task) {
        const float *us = particles.velocity[0].data(), *vs = particles.velocity[1].data(),
                    *ws = particles.axes == 3 ? particles.velocity[2].data() : nullptr;
        Float8 top = 0, sum = 0;
        for (int i = task * each, end = std::min((task + 1) * each, particles.count); i < end;
             i += 8) {
            const Float8 u = load(us + i), v = load(vs + i), w = ws ? load(ws + i) : 0;
            const Float8 square = keepIf(laneNumbers() < float(end - i), u * u + v * v + w * w);
            top = max(top, square);
            sum = sum + square;
        }
        tops[task] = largestLane(top);
        sums[task] = sumOfLanes(sum);
    });
    return {
        std::sqrt(*std::max_element(tops, tops + tasks)),
        float(std::sqrt(std::accumulate(sums, sums + tasks, 0.0) / std::max(particles.count, 1)))};
}

Bounds findBounds(const ParticleSet& particles)
{
    std::vector<Bounds> parts(size_t(particles.count - 1) / particlesPerTask + 1, Bounds{{}, {}});
    parallelForRanges(size_t(particles.count), particlesPerTask, [&](size_t first, size_t end) {
        Bounds& bounds = parts[first / particlesPerTask];
        for (int axis = 0; axis < particles.axes; ++axis) {
            const float* places = particles.position[axis].data();
            Float8 low = places[first], high = low;
            size_t i = first;
            for (; i + 16 < end; i += 16) {
                low = min(low, min(load(places + i), load(places + i + 8)));
                high = max(high, max(load(places + i), load(places + i + 8)));
            }
            const auto [least, most] = std::minmax_element(places + i, places + end);
            bounds.low[axis] = std::min(-largestLane(0 - low), *least);
            bounds.high[axis] = std::max(largestLane(high), *most);
        }
    });
    return std::accumulate(parts.begin(), parts.end(), parts[0],
                           [](const Bounds& all, const Bounds& part) { return all.joined(part); });
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(rotateVelocities);
HWY_EXPORT(applyFields);
HWY_EXPORT(findSpeeds);
HWY_EXPORT(findBounds);

void applyCoriolis(ParticleSet& particles, Vec3 spin, float dt)
{
    if (const Vec3 felt = particles.axes == 3 ? spin : Vec3{0, 0, spin.z}; felt != Vec3{})
        HWY_DYNAMIC_DISPATCH(rotateVelocities)(particles, Mat3::fromTurn(felt * (-2 * dt)));
}

void applyBodyForces(LiquidGrid& grid, const CutCells& cut, const std::vector<Pull>& pulls,
                     const Kick& kick)
{
    HWY_DYNAMIC_DISPATCH(applyFields)(grid, cut, pulls, kick);
}

Speeds measureSpeeds(const ParticleSet& particles)
{
    return HWY_DYNAMIC_DISPATCH(findSpeeds)(particles);
}

float bulkSpeed(const ParticleSet& particles)
{
    constexpr int samples = 500;
    std::array<float, samples / 100> fastest{}; // Squared, and rising.
    for (int64_t k = 0; k < samples && particles.count > 0; ++k) {
        const Vec3 velocity = particles.velocityOf(int(k * particles.count / samples));
        if (dot(velocity, velocity) > fastest[0]) {
            fastest[0] = dot(velocity, velocity);
            std::sort(fastest.begin(), fastest.end());
        }
    }
    return std::sqrt(fastest[0]);
}

Bounds boundsOf(const ParticleSet& particles)
{
    return particles.count > 0 ? HWY_DYNAMIC_DISPATCH(findBounds)(particles) : Bounds{};
}

std::vector<Face> applyRegions(FreeSurfaceProjection& projection, const CutCells& cut,
                               RegionFieldCache& regions, const StepInputs& inputs,
                               const Kick& kick)
{
    LiquidGrid& grid = projection.grid;
    const Layout& layout = grid.layout;
    const auto add = [&](int node, int axis, float change) {
        grid.kick[axis][node] += change;
        grid.velocity[axis][node] += change;
    };
    for (const Push& push : inputs.pushes)
        regions.of(push.region)
            .forFaces(cut.inside, layout.axes(), [&](Int3 cell, int axis, float share) {
                if (const int node = layout.index(cell); grid.active.contains(node))
                    add(node, axis, push.acceleration[axis] * kick.dt * share);
            });

    std::vector<Face> held;
    for (const Source& source : inputs.sources)
        regions.of(source.region)
            .forFaces(cut.inside, layout.axes(), [&](Int3 cell, int axis, float share) {
                const int node = layout.index(cell);
                if (share < 0.499f || !grid.active.contains(node))
                    return;
                held.push_back({node, axis});
                // From three cells deep it keeps its weight, or pressure would drive it up like a
                // bubble.
                const Vec3 point = cut.toMetres(faceCentre(cell, axis)),
                           fall = kick.change.at(point);
                const float submerged
                    = saturate(projection.pressureAt(node) * kick.dt / (3 * length(fall) + 1e-9f));
                add(node, axis,
                    source.velocityAt(point, layout.isFlat())[axis] + submerged * fall[axis]
                        - grid.velocity[axis][node]);
            });

    // 1/s at which a hand draws inward, so that a handful does not run out between its fingers.
    constexpr float gathering = 8; // Tuned by feel.
    for (const Stir& stir : inputs.stirs)
        cut.cellsNear(stir.bounds()).forEach([&](Int3 cell) {
            const int node = layout.index(cell);
            for (int axis = 0; axis < layout.axes() && grid.active.contains(node); ++axis) {
                const Vec3 point = cut.toMetres(faceCentre(cell, axis));
                const float grip = stir.gripAt(point);
                const Vec3 wanted
                    = (stir.to - stir.from) / inputs.dt
                      + (mix(stir.from, stir.to, 0.5f) - point) * (gathering * (1 - grip));
                add(node, axis, (wanted[axis] - grid.velocity[axis][node]) * grip);
            }
        });
    return held;
}

std::vector<FreeSurfaceProjection::Expansion> findExpansions(const LiquidGrid& grid,
                                                             const CutCells& cut,
                                                             RegionFieldCache& regions,
                                                             const std::vector<Source>& sources)
{
    std::vector<FreeSurfaceProjection::Expansion> expansions;
    for (const Source& source : sources) {
        if (source.flow == 0)
            continue;
        const RegionField& field = regions.of(source.region);
        const Window cells = field.window().within({cut.inside.low, cut.inside.high});
        const size_t first = expansions.size();
        double space = 0, filled = 0;
        forEachIn(cells.low, cells.high, [&](Int3 cell) {
            const int i = grid.layout.index(cell);
            if (const float share = field.at(cell) < 0 ? field.share(cell) * cut.openVolume[i] : 0;
                share > 0) {
                space += share;
                filled += share * grid.wetness[i];
                expansions.push_back({i, share});
            }
        });
        // A jet in the air fills its source from one end to the other, and so is half full.
        const float submerged = space > 0 ? smoothStep(0.7f, 0.95f, float(filled / space)) : 0;
        for (size_t k = first; k < expansions.size(); ++k)
            expansions[k].outflow
                *= float(submerged * source.flow * cut.box.cell / (space * cut.box.cellVolume()));
    }
    return expansions;
}

} // namespace tw
#endif
