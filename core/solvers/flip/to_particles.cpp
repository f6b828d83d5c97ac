#include "core/solvers/flip/to_particles.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/to_particles.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

constexpr int batchSize = 128;
constexpr int batchesPerTask = 8;
constexpr float longestMove = ColliderSet::reach + 0.9f; // Cells. Further solids are not seen.
// Between these a particle passes from flying to swimming. The surface itself is at 0.5.
constexpr float airborneWetness = 0.2f, immersedWetness = 0.4f;

using Column = float[batchSize];

// Where a batch of points lies among the nodes. Entries 0 to 2 are for the faces, 3 for centres.
struct Stencils {
    alignas(32) int32_t offset[4][batchSize];
    alignas(32) Column centreT[3], faceT[3];
};

struct Samples {
    alignas(32) Column change[3], move[3], wetness;
};

// Offsets for faces are doubled, since their arrays hold pairs.
void locate(Stencils& out, const Layout& layout, const ParticleSet& particles, int begin, int count)
{
    for (int i = 0; i < count; i += 8) {
        Int8 centre[3], face[3];
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 p = clamp(load(&particles.position[axis][begin + i]), 0,
                                   float(layout.cells[axis]) - 1e-3f);
            const Float8 c = clamp(p - 0.5f, 0, float(layout.cells[axis] - 1));
            centre[axis] = truncate(c);
            face[axis] = truncate(p);
            store(out.centreT[axis] + i, c - toFloat(centre[axis]));
            store(out.faceT[axis] + i, p - toFloat(face[axis]));
        }
        const int first = layout.index({});
        const Int8 x = centre[0] + first, y = centre[1] * layout.stride.y,
                   z = centre[2] * layout.stride.z;
        store(out.offset[0] + i, (face[0] + first + y + z) * 2);
        store(out.offset[1] + i, (x + face[1] * layout.stride.y + z) * 2);
        store(out.offset[2] + i, (x + y + face[2] * layout.stride.z) * 2);
        store(out.offset[3] + i, x + y + z);
    }
}

void interpolatePairs(const Floats& pairs, Int3 stride, const Stencils& stencils, int axis,
                      int count, float* firsts, float* seconds)
{
    const float* data = pairs.data();
    const auto fraction = [&](int along) {
        return along == axis ? stencils.faceT[along] : stencils.centreT[along];
    };
    const float *xs = fraction(0), *ys = fraction(1), *zs = fraction(2);
    for (int i = 0; i < count; i += 8) {
        const Float8 tx = load(xs + i), ty = load(ys + i), tz = load(zs + i);
        Float8 first[4], second[4];
        HWY_UNROLL(4)
        for (int row = 0; row < 4; ++row) {
            const ptrdiff_t step = (row & 1) * stride.y + (row >> 1) * stride.z;
            const Quad8 quad = gatherQuads(data + 2 * step, stencils.offset[axis] + i);
            first[row] = mix(quad.at[0], quad.at[2], tx);
            second[row] = mix(quad.at[1], quad.at[3], tx);
        }
        store(firsts + i, mix(mix(first[0], first[1], ty), mix(first[2], first[3], ty), tz));
        store(seconds + i, mix(mix(second[0], second[1], ty), mix(second[2], second[3], ty), tz));
    }
}

// Exact only as far as `immersedWetness`.
void interpolateWetness(const MacGrid& grid, const Stencils& stencils, int count, float* out)
{
    const Int3 stride = grid.layout.stride;
    for (int i = 0; i < count; i += 8) {
        if (!any(gather(grid.leastWetness.data(), stencils.offset[3] + i) < immersedWetness)) {
            store(out + i, 1);
            continue;
        }
        Float8 rows[4];
        HWY_UNROLL(4)
        for (int row = 0; row < 4; ++row) {
            const ptrdiff_t step = (row & 1) * stride.y + (row >> 1) * stride.z;
            const Quad8 quad = gatherQuads(grid.wetness.data() + step, stencils.offset[3] + i);
            rows[row] = mix(quad.at[0], quad.at[1], load(stencils.centreT[0] + i));
        }
        const Float8 ty = load(stencils.centreT[1] + i);
        store(out + i, mix(mix(rows[0], rows[1], ty), mix(rows[2], rows[3], ty),
                           load(stencils.centreT[2] + i)));
    }
}

// Reads the grid again for a particle beside a thin wall, from its own side alone.
void resample(Samples& samples, int i, const MacGrid& grid, Vec3 point, Side side)
{
    samples.wetness[i] = 0;
    forVisibleCentres(grid.layout, point, side,
                      [&](int node, float w) { samples.wetness[i] += w * grid.wetness[node]; });
    for (int axis = 0; axis < 3; ++axis) {
        samples.change[axis][i] = samples.move[axis][i] = 0;
        forVisibleFaces(grid.layout, point, side, axis, [&](int node, float w) {
            samples.change[axis][i] += w * grid.transfer[axis][2 * size_t(node)];
            samples.move[axis][i] += w * grid.transfer[axis][2 * size_t(node) + 1];
        });
    }
}

void sampleGrid(Samples& samples, const ParticleSet& particles, const MacGrid& grid,
                const std::vector<Side>& sides, int begin, int count)
{
    Stencils stencils;
    locate(stencils, grid.layout, particles, begin, count);
    interpolateWetness(grid, stencils, count, samples.wetness);
    for (int axis = 0; axis < 3; ++axis)
        interpolatePairs(grid.transfer[axis], grid.layout.stride, stencils, axis, count,
                         samples.change[axis], samples.move[axis]);
    if (sides.empty())
        return;
    const Side* own = &sides[begin];
    for (int i = 0; i < count; ++i)
        if (own[i] != allCorners)
            resample(samples, i, grid, particles.positionOf(begin + i), own[i]);
}

// The kick on the nearest face, for eight particles.
HWY_INLINE Float8 nearestKick(const MacGrid& grid, const ParticleSet& particles, int first,
                              int axis)
{
    const auto along = [&](int other) HWY_ATTR {
        return load(&particles.position[other][first]) + (other == axis ? 0.5f : 0);
    };
    return inCellsOf(grid.kick[axis], grid.layout, along(0), along(1), along(2));
}

// How far viscosity evens out the velocity over a cell in a substep, from 0 to 1, for eight
// particles. That far they go with their neighbours, however thin the thread that they are in.
HWY_INLINE Float8 clinging(const ParticleSet& particles, const Advection& advection, int first)
{
    float own[8] = {};
    for (int lane = 0; particles.hasLiquids() && lane < std::min(8, particles.count - first);
         ++lane)
        own[lane] = particles.liquidOf(first + lane).viscosity;
    const Float8 rate = (load(own) + advection.viscosity) * advection.smoothing;
    return rate / (rate + 1);
}

void advance(ParticleSet& particles, const Samples& samples, const MacGrid& grid,
             const Advection& advection, float cellsPerSpeed, int begin, int count)
{
    for (int i = 0; i < count; i += 8) {
        const int at = begin + i;
        Float8 immersed = clamp((load(samples.wetness + i) - airborneWetness)
                                    * (1 / (immersedWetness - airborneWetness)),
                                0, 1);
        const Mask8 airborne = immersed < 1;
        const bool anyAirborne = any(airborne);
        if (anyAirborne && advection.smoothing > 0)
            immersed = max(immersed, clinging(particles, advection, at));
        Float8 velocity[3], move[3];
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 own = load(&particles.velocity[axis][at]);
            velocity[axis] = own * advection.retained + load(samples.change[axis] + i);
            move[axis] = load(samples.move[axis] + i);
            if (anyAirborne) {
                const Float8 flying = own + nearestKick(grid, particles, at, axis);
                velocity[axis]
                    = select(airborne, mix(flying, velocity[axis], immersed), velocity[axis]);
                move[axis] = select(airborne, mix(flying * cellsPerSpeed, move[axis], immersed),
                                    move[axis]);
            }
        }
        const Float8 reach = move[0] * move[0] + move[1] * move[1] + move[2] * move[2];
        const Mask8 tooFar = reach > longestMove * longestMove;
        const Float8 scale = any(tooFar) ? select(tooFar, longestMove / sqrt(reach), 1) : 1;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const float high = float(grid.layout.cells[axis]) - CutCells3D::leastGap;
            const Float8 target = load(&particles.position[axis][at]) + move[axis] * scale;
            store(&particles.moved[axis][at], clamp(target, CutCells3D::leastGap, high));
            store(&particles.velocity[axis][at],
                  clamp(velocity[axis],
                        select(target < CutCells3D::leastGap, 0, -advection.speedLimit),
                        select(target > high, 0, advection.speedLimit)));
        }
    }
}

// What the way to the particles and back smooths out of the grid's velocity, to second order.
// Giving it back leaves the PIC share to damp only noise (XPIC: Hammerquist and Nairn 2017).
HWY_INLINE Float8 lostInTransfer(const MacGrid& grid, const CutCells3D& cut, int i, int axis)
{
    const float *weights = &grid.weight[axis][i], *before = &grid.before[axis][i];
    const Float8 own = load(weights);
    Float8 sum = 0;
    HWY_UNROLL(3)
    for (int across = 0; across < 3; ++across) {
        HWY_UNROLL(2)
        for (const int step : {-grid.layout.stride[across], grid.layout.stride[across]}) {
            // The weight that two nodes share, in full liquid and where the surface is between
            // them.
            const Float8 other = load(weights + step),
                         shared = min(max(own, other) * (1.0f / 6), min(own, other) * (2.0f / 3));
            sum = sum
                  + keepIf(load(&cut.fixed[across][i + std::max(step, 0)]) < 1,
                           shared * (load(before) - load(before + step)));
        }
    }
    return ratioOrZero(sum, own);
}

// The velocity half way along the path from a face, as the midpoint rule (RK2) needs it. Taking it
// from the slopes here, and not for each particle, halves the reading of the grid.
HWY_INLINE Float8 midwayVelocity(const MacGrid& grid, const CutCells3D& cut, int i, int axis,
                                 float cellsPerSpeed)
{
    const float *velocity = &grid.velocity[axis][i], *weight = &grid.weight[axis][i];
    const int back = -grid.layout.stride[axis];
    const Float8 own = load(velocity);
    Float8 change = 0, least = 0, most = 0;
    HWY_UNROLL(3)
    for (int across = 0; across < 3; ++across) {
        const int step = grid.layout.stride[across];
        const float *fixed = &cut.fixed[across][i], *flow = &grid.velocity[across][i];
        // A wall ahead slows the water, but one beside it hides what is beyond.
        const auto isKnown = [&](int to) {
            const Mask8 weighed = load(weight + to) > 0;
            const float* between = fixed + std::max(to, 0);
            return across == axis ? weighed | (load(fixed + to) > 0)
                                  : weighed & (load(between) + load(between + back) < 1);
        };
        const Mask8 hasLow = isKnown(-step), hasHigh = isKnown(step);
        const Float8 low = keepIf(hasLow, load(velocity - step) - own),
                     high = keepIf(hasHigh, load(velocity + step) - own);
        const Float8 speed
            = across == axis
                  ? own
                  : (load(flow) + load(flow + step) + load(flow + back) + load(flow + back + step))
                        * 0.25f;
        change = change + speed * (high - low) * select(hasLow & hasHigh, 0.5f, 1);
        least = min(least, min(low, high));
        most = max(most, max(low, high));
    }
    return own
           + keepIf(load(&cut.fixed[axis][i]) < 1,
                    clamp(change * (0.5f * cellsPerSpeed), least, most));
}

} // namespace

void packPairs(MacGrid& grid, const CutCells3D& cut, const Advection& advection, float kickDt)
{
    const float cellsPerSpeed = advection.dt / cut.box.cell;
    forBlocks(grid.active, [&](const Block& block) {
        const size_t i = size_t(block.index);
        Float8 wetness = load(&grid.wetness[i]);
        HWY_UNROLL(7)
        for (int corner = 1; corner < 8; ++corner)
            wetness = min(wetness, load(&grid.wetness[i] + grid.layout.cornerOffset(corner)));
        store(&grid.leastWetness[i], wetness);
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 velocity = load(&grid.velocity[axis][i]),
                         before = load(&grid.before[axis][i]);
            const Float8 move
                = midwayVelocity(grid, cut, block.index, axis, cellsPerSpeed) * cellsPerSpeed
                  + load(&grid.shift[axis][i]);
            const Mask8 weighed = load(&grid.weight[axis][i]) > 0;
            const Float8 restored
                = advection.restored > 0
                      ? lostInTransfer(grid, cut, block.index, axis) * advection.restored
                      : 0;
            storePairs(&grid.transfer[axis][2 * i],
                       velocity - before * advection.retained + restored, move);
            store(&grid.acceleration[axis][i], keepIf(weighed, (velocity - before) * (1 / kickDt)));
        }
    });
}

void transferBack(ParticleSet& particles, const MacGrid& grid, const CutCells3D& cut,
                  const std::vector<Side>& sides, const Advection& advection)
{
    constexpr int taskSize = batchSize * batchesPerTask;
    parallelFor((particles.count + taskSize - 1) / taskSize, [&](int task) {
        const int end = std::min(particles.count, (task + 1) * taskSize);
        Samples samples;
        for (int begin = task * taskSize; begin < end; begin += batchSize) {
            const int count = std::min(batchSize, end - begin);
            sampleGrid(samples, particles, grid, sides, begin, count);
            advance(particles, samples, grid, advection, advection.dt / cut.box.cell, begin, count);
        }
    });
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(packPairs);
HWY_EXPORT(transferBack);

void prepareTransferBack(MacGrid& grid, const CutCells3D& cut, const Advection& advection,
                         float kickDt)
{
    HWY_DYNAMIC_DISPATCH(packPairs)(grid, cut, advection, kickDt);
}

void transferToParticles(ParticleSet& particles, const MacGrid& grid, const CutCells3D& cut,
                         const std::vector<Side>& sides, const Advection& advection)
{
    HWY_DYNAMIC_DISPATCH(transferBack)(particles, grid, cut, sides, advection);
}

} // namespace tw::flip
#endif
