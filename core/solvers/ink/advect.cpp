#include "core/solvers/ink/advect.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/advect.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

// Pressure bends the fluid's way all along it, so about half of the last step's push is given at
// the start of the way instead of at its end. Otherwise each step would cost vortices their energy.
// Tuned to just under a half, at which the scheme would damp nothing.
constexpr float earlyShare = 0.45f;

struct Offset8 {
    Float8 x, y; // Cells.

    HWY_INLINE Float8 longest() const { return max(abs(x), abs(y)); }
};

HWY_INLINE Offset8 choose(Mask8 mask, const Offset8& a, const Offset8& b)
{
    return {select(mask, a.x, b.x), select(mask, a.y, b.y)};
}

constexpr int batchSize = 32; // Blocks, with a bit for each.

// Eight points, each at some offset from a node of a block.
struct Places {
    HWY_INLINE void locate(const Offset8& offset, int pitch, float floatsPerNode = 1)
    {
        const Float8 left = floor(offset.x), bottom = floor(offset.y),
                     shift = left + bottom * float(pitch);
        s = offset.x - left;
        t = offset.y - bottom;
        store(offsets, truncate((shift + laneNumbers()) * floatsPerNode));
        inStep = !any(abs(shift - firstLane(shift)) > 0);
    }

    // The four nodes round each point in one row. `row` is level with the block's first node.
    template <bool InStep>
    HWY_INLINE Quad8 about(const float* row) const
    {
        if constexpr (!InStep)
            return gatherQuads(row - 1, offsets);
        const float* first = row - 1 + offsets[0];
        return {{load(first), load(first + 1), load(first + 2), load(first + 3)}};
    }

    Float8 s, t;
    int32_t offsets[8];
    bool inStep; // All have moved by the same whole cells, so their nodes lie side by side.
};

// Some blocks' places, sorted by how they are read. Finding them all first, and then reading each
// sort in a loop of its own, leaves no branch that a processor could guess wrong.
struct Batch {
    enum Sort { InStep, Apart, NearWalls };

    // `offsetOf` gives a block's offset, and whether that comes near walls.
    template <class OffsetOf>
    HWY_INLINE Batch(int count, int pitch, OffsetOf offsetOf)
    {
        uint32_t inStep = 0, nearWalls = 0;
        for (int k = 0; k < count; ++k) {
            bool near = false;
            places[k].locate(offsetOf(k, near), pitch);
            inStep |= uint32_t(places[k].inStep) << k;
            nearWalls |= uint32_t(near) << k;
        }
        members[InStep] = inStep & ~nearWalls;
        members[Apart] = ~(inStep | nearWalls) & (~0U >> (batchSize - count));
        members[NearWalls] = nearWalls;
    }

    template <Sort Which, class Visit>
    HWY_INLINE void forEach(Visit visit) const
    {
        for (uint32_t rest = members[Which]; rest != 0; rest &= rest - 1)
            visit(std::countr_zero(rest), places[std::countr_zero(rest)]);
    }

    Places places[batchSize];
    uint32_t members[3];
};

// A cubic through the twelve nodes round a point that are not the corners of its 4 by 4. It is a
// line between the nearest four, less what the curvature along each axis bends that by. Collected
// by nodes, that takes half as many additions, which are what processors run short of here.
struct Cubic {
    HWY_INLINE explicit Cubic(const Places& points)
        : places(points)
        , low{1 - points.s, 1 - points.t}
    {
        const Float8 bendX = places.s * low[0] * (-1.0f / 6),
                     bendY = places.t * low[1] * (-1.0f / 6);
        before[0] = bendX * (1 + low[0]), after[0] = bendX * (1 + places.s);
        before[1] = bendY * (1 + low[1]), after[1] = bendY * (1 + places.t);
        inner = 1 - (bendX + bendY) * 3;
    }

    // Limited to the nearest four. `field` is level with the block's first node.
    template <bool InStep, bool OftenEven>
    HWY_INLINE Float8 of(const float* field, ptrdiff_t pitch) const
    {
        fetchAhead(3 * pitch, field + places.offsets[0]);
        const Quad8 lower = places.about<InStep>(field),
                    upper = places.about<InStep>(field + pitch);
        const Float8 least = min(min(lower.at[1], lower.at[2]), min(upper.at[1], upper.at[2])),
                     most = max(max(lower.at[1], lower.at[2]), max(upper.at[1], upper.at[2]));
        if (OftenEven && !any(least < most)) // As where there is no dye.
            return least;
        const auto across
            = [&](Float8 left, Float8 right) HWY_ATTR { return left * low[0] + right * places.s; };
        const auto up
            = [&](int k) HWY_ATTR { return lower.at[k] * low[1] + upper.at[k] * places.t; };
        const Quad8 under = places.about<InStep>(field - pitch + 1),
                    over = places.about<InStep>(field + 2 * pitch + 1);
        return clamp(across(up(1), up(2)) * inner
                         + ((up(0) * before[0] + up(3) * after[0])
                            + (across(under.at[0], under.at[1]) * before[1]
                               + across(over.at[0], over.at[1]) * after[1])),
                     least, most);
    }

    const Places& places;
    Float8 low[2], inner, before[2], after[2];
};

// The weights of lines through those of a point's four nodes that are not in a wall.
struct Detour {
    HWY_INLINE Detour(const Places& places, const float* usable, ptrdiff_t pitch)
    {
        const Quad8 known[2] = {places.about<false>(usable), places.about<false>(usable + pitch)};
        needed = known[0].at[1] < 2;
        HWY_UNROLL(4)
        for (int k = 0; k < 4; ++k)
            weights[k]
                = keepIf(known[k / 2].at[1 + k % 2] > 0,
                         (k % 2 ? places.s : 1 - places.s) * (k / 2 ? places.t : 1 - places.t));
        total = (weights[0] + weights[1]) + (weights[2] + weights[3]);
    }

    HWY_INLINE Float8 of(Float8 lowLeft, Float8 lowRight, Float8 highLeft, Float8 highRight) const
    {
        return ratioOrZero((lowLeft * weights[0] + lowRight * weights[1])
                               + (highLeft * weights[2] + highRight * weights[3]),
                           total);
    }

    Mask8 needed; // A wall is among the nodes of the point's cubic.
    Float8 weights[4], total;
};

// Calls take(block, field, value) for each of a batch's blocks and each field.
template <int Count, class Take>
HWY_INLINE void sampleCubics(const Batch& batch, const Block* blocks,
                             const std::array<const float*, Count> fields, const float* usable,
                             ptrdiff_t pitch, Take take)
{
    const auto inOpen = [&]<bool InStep>(int k, const Places& places) HWY_ATTR {
        const Cubic cubic(places);
        const int i = blocks[k].index;
        for (int f = 0; f < Count; ++f)
            take(i, f, cubic.of<InStep, (Count > 1)>(fields[f] + i, pitch));
    };
    batch.forEach<Batch::InStep>(
        [&](int k, const Places& places) { inOpen.template operator()<true>(k, places); });
    batch.forEach<Batch::Apart>(
        [&](int k, const Places& places) { inOpen.template operator()<false>(k, places); });
    batch.forEach<Batch::NearWalls>([&](int k, const Places& places) {
        const Cubic cubic(places);
        const int i = blocks[k].index;
        const Detour detour(places, usable + i, pitch);
        for (int f = 0; f < Count; ++f) {
            const Quad8 low = places.about<false>(fields[f] + i),
                        high = places.about<false>(fields[f] + i + pitch);
            take(i, f,
                 select(detour.needed, detour.of(low.at[1], low.at[2], high.at[1], high.at[2]),
                        cubic.of<false, (Count > 1)>(fields[f] + i, pitch)));
        }
    });
}

// As much of a move from the centres of a block as the walls allow. Steps are too short to jump
// one.
HWY_NOINLINE Offset8 slide(const Boundaries& grid, const Block& block, Offset8 move)
{
    const Window inside = grid.plane.inside();
    const Float8 x = laneNumbers() + float(block.at.x), y = float(block.at.y);
    move
        = choose(load(&grid.wallDistance[block.index]) > 0,
                 {clamp(move.x, float(inside.low.x) - 0.49f - x, float(inside.high.x) - 0.51f - x),
                  clamp(move.y, float(inside.low.y) - 0.49f - y, float(inside.high.y) - 0.51f - y)},
                 {0, 0});
    const float* first = &grid.clearance[block.index];
    Float8 clearance = load(first);
    if (!any(move.longest() > max(clearance - 0.6f, 0)))
        return move;

    const auto clearanceAt = [&](const Offset8& at) {
        int32_t offsets[8];
        store(offsets,
              truncate(floor(at.x + 0.5f) + floor(at.y + 0.5f) * float(grid.plane.layout.stride.y)
                       + laneNumbers()));
        return gather(first, offsets);
    };
    Offset8 done{0, 0};
    while (any(move.longest() > 0)) {
        const Float8 share = min(ratioOrZero(max(clearance - 1, 0.6f), move.longest()), 1);
        const Offset8 step{move.x * share, move.y * share};
        move = choose(share > 0, {move.x - step.x, move.y - step.y}, {0, 0});
        Offset8 next{done.x + step.x, done.y + step.y};
        Float8 there = clearanceAt(next);
        for (const Offset8& other : {Offset8{next.x, done.y}, Offset8{done.x, next.y}, done}) {
            if (!any(there < 1))
                break;
            next = choose(there < 1, other, next);
            there = clearanceAt(next);
        }
        done = next;
        clearance = there;
    }
    return done;
}

HWY_INLINE bool comesNearWalls(const Boundaries& grid, int block, const Offset8& move)
{
    const Float8 reach = move.longest() + 3.5f;
    return any(float(grid.surveyOf(block).wallDistance) < reach)
           && any(load(&grid.wallDistance[block]) < reach);
}

HWY_FLATTEN void traceBack(AdvectionScratch& scratch, const Boundaries& grid, float cellsPerSpeed,
                           const Block* blocks, int count)
{
    const int pitch = grid.plane.layout.stride.y;
    const float* flow = scratch.centred.data();
    Places middles[batchSize];
    bool near[batchSize];
    for (int k = 0; k < count; ++k) {
        Offset8 half;
        fetchAhead(pitch, &scratch.back[0][blocks[k].index], &scratch.back[1][blocks[k].index],
                   flow + 2 * ptrdiff_t(blocks[k].index) + pitch);
        loadPairs(flow + 2 * ptrdiff_t(blocks[k].index), half.x, half.y);
        half = {half.x * (-0.5f * cellsPerSpeed), half.y * (-0.5f * cellsPerSpeed)};
        near[k] = comesNearWalls(grid, blocks[k].index, half);
        middles[k].locate(near[k] ? slide(grid, blocks[k], half) : half, pitch, 2);
    }
    for (int k = 0; k < count; ++k) {
        const int i = blocks[k].index;
        const Places& middle = middles[k];
        fetchAhead(4 * ptrdiff_t(pitch), flow + 2 * ptrdiff_t(i) + middle.offsets[0]);
        const Quad8 low = gatherQuads(flow + 2 * ptrdiff_t(i), middle.offsets),
                    high = gatherQuads(flow + 2 * ptrdiff_t(i + pitch), middle.offsets);
        const auto between = [&](int axis) {
            return mix(mix(low.at[axis], low.at[2 + axis], middle.s),
                       mix(high.at[axis], high.at[2 + axis], middle.s), middle.t);
        };
        Offset8 back{between(0), between(1)};
        if (near[k]) {
            Places nodes = middle;
            for (int32_t& offset : nodes.offsets)
                offset /= 2;
            const Detour detour(nodes, &grid.usable[2][i], pitch);
            back = choose(detour.needed,
                          {detour.of(low.at[0], low.at[2], high.at[0], high.at[2]),
                           detour.of(low.at[1], low.at[3], high.at[1], high.at[3])},
                          back);
        }
        back = {back.x * -cellsPerSpeed, back.y * -cellsPerSpeed};
        if (comesNearWalls(grid, i, back))
            back = slide(grid, blocks[k], back);
        store(&scratch.back[0][i], back.x);
        store(&scratch.back[1][i], back.y);
    }
}

HWY_FLATTEN void carryVelocity(State& state, const AdvectionScratch& scratch,
                               const Boundaries& grid, int axis, const Block* blocks, int count)
{
    const Int3 stride = grid.plane.layout.stride;
    const float *backX = scratch.back[0].data(), *backY = scratch.back[1].data(),
                *carried = scratch.carried[axis].data();
    float* velocity = state.velocity[axis].data();
    const Batch batch(count, stride.y, [=, &grid, step = stride[axis]](int k, bool& near) {
        const int i = blocks[k].index, before = i - step;
        fetchAhead(stride.y, (axis == 0 ? backX : backY) + i, carried + i, velocity + i);
        const Offset8 own{load(backX + i), load(backY + i)},
            other{load(backX + before), load(backY + before)};
        Offset8 back{(own.x + other.x) * 0.5f, (own.y + other.y) * 0.5f};
        near = comesNearWalls(grid, i, back);
        if (near) // Two ways that part may have a wall between them.
            back = choose(Offset8{own.x - other.x, own.y - other.y}.longest() < 0.98f, back, own);
        return back;
    });
    // The early push is taken off again where the fluid arrives.
    sampleCubics<1>(batch, blocks, {carried}, grid.usable[axis].data(), stride.y,
                    [carried, velocity](int i, int, Float8 value) {
                        store(velocity + i, value - (load(carried + i) - load(velocity + i)));
                    });
}

HWY_FLATTEN void carryDye(const State& state, AdvectionScratch& scratch, const Boundaries& grid,
                          float kept, const Block* blocks, int count)
{
    const int pitch = grid.plane.layout.stride.y;
    const Batch batch(
        count, pitch,
        [blocks, x = scratch.back[0].data(), y = scratch.back[1].data(), &grid](int k, bool& near) {
            const int i = blocks[k].index;
            const Offset8 back{load(x + i), load(y + i)};
            near = comesNearWalls(grid, i, back);
            return back;
        });
    const std::array to{scratch.dye[0].data(), scratch.dye[1].data(), scratch.dye[2].data()};
    sampleCubics<3>(batch, blocks, {state.dye[0].data(), state.dye[1].data(), state.dye[2].data()},
                    grid.usable[2].data(), pitch,
                    [to, kept, pitch](int i, int channel, Float8 dye) {
                        fetchAhead(pitch, to[channel] + i);
                        store(to[channel] + i, keepIf(dye > 1e-7f, dye * kept));
                    });
}

// Calls work(first, count) for batches of the blocks that have fluid, and solid(index) for the
// rest.
template <class Work, class Solid>
void forBatches(const Boundaries& grid, Work work, Solid solid)
{
    const std::vector<Block>& blocks = grid.blocks.list();
    const size_t each
        = blocks.size() < size_t(2) * blocksPerTask ? blocks.size() : size_t(4) * batchSize;
    parallelForRanges(blocks.size(), each, [&](size_t first, size_t end) {
        while (first < end) {
            size_t last = first;
            while (last < std::min(end, first + batchSize)
                   && !grid.surveyOf(blocks[last].index).isSolid)
                ++last;
            if (last > first)
                work(&blocks[first], int(last - first));
            else
                solid(blocks[last++].index);
            first = last;
        }
    });
}

} // namespace

void carry(State& state, AdvectionScratch& scratch, const Boundaries& grid, float dt, float dyeKept)
{
    const int pitch = grid.plane.layout.stride.y;
    forBlocks(grid.blocks, [&grid, pitch, early = earlyShare * dt, u = state.velocity[0].data(),
                            v = state.velocity[1].data(), pressure = state.pressure.data(),
                            openX = grid.open[0].data(), openY = grid.open[1].data(),
                            centred = scratch.centred.data(), carriedX = scratch.carried[0].data(),
                            carriedY = scratch.carried[1].data()](const Block& block) {
        const int i = block.index;
        const Float8 x = load(u + i), y = load(v + i), own = load(pressure + i);
        fetchAhead(pitch, u + i, v + i + pitch, pressure + i, carriedX + i, carriedY + i,
                   centred + 2 * ptrdiff_t(i) + pitch);
        storePairs(centred + 2 * ptrdiff_t(i), (x + load(u + i + 1)) * 0.5f,
                   (y + load(v + i + pitch)) * 0.5f);
        const bool isPlain = grid.surveyOf(i).isPlain;
        store(carriedX + i,
              x + (load(pressure + i - 1) - own) * (isPlain ? early : load(openX + i) * early));
        store(carriedY + i,
              y + (load(pressure + i - pitch) - own) * (isPlain ? early : load(openY + i) * early));
    });
    forBatches(
        grid,
        [&](const Block* blocks, int count) {
            traceBack(scratch, grid, dt / grid.plane.box.cell, blocks, count);
        },
        [&](int i) {
            for (Floats& component : scratch.back)
                store(&component[i], 0);
        });
    forBatches(
        grid,
        [&](const Block* blocks, int count) {
            for (int axis = 0; axis < 2; ++axis)
                carryVelocity(state, scratch, grid, axis, blocks, count);
            carryDye(state, scratch, grid, dyeKept, blocks, count);
        },
        [&](int i) {
            for (Floats& channel : scratch.dye)
                store(&channel[i], 0);
        });
    state.dye.swap(scratch.dye);
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(carry);

void advect(State& state, AdvectionScratch& scratch, const Boundaries& boundaries, float dt,
            float dyeKept)
{
    HWY_DYNAMIC_DISPATCH(carry)(state, scratch, boundaries, dt, dyeKept);
}

} // namespace tw::ink
#endif
