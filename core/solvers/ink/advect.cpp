#include "core/solvers/ink/advect.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/advect.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

// Pressure bends the fluid's way all along it, so about half of the last step's push is given at
// the start of the way instead of at its end. Otherwise each step would cost vortices their energy.
constexpr float earlyShare = 0.45f;

struct Offset8 {
    Float8 x, y; // Cells.

    HWY_INLINE Float8 longest() const { return max(abs(x), abs(y)); }
};

HWY_INLINE Offset8 choose(Mask8 mask, const Offset8& a, const Offset8& b)
{
    return {select(mask, a.x, b.x), select(mask, a.y, b.y)};
}

// Eight points, each at some offset from a node of a block.
struct Places {
    HWY_INLINE Places(const Offset8& offset, int rowPitch)
        : pitch(rowPitch)
    {
        const Float8 left = floor(offset.x), bottom = floor(offset.y),
                     shift = left + bottom * float(pitch);
        s = offset.x - left;
        t = offset.y - bottom;
        store(offsets, truncate(shift + laneNumbers()));
        inStep = !any(abs(shift - float(offsets[0])) > 0);
    }

    // The four nodes round each point in one row. `field` starts at the block.
    template <bool InStep>
    HWY_INLINE Quad8 row(const float* field, int above) const
    {
        const float* first = field + ptrdiff_t(above) * pitch - 1;
        if constexpr (!InStep)
            return gatherQuads(first, offsets);
        first += offsets[0];
        return {{load(first), load(first + 1), load(first + 2), load(first + 3)}};
    }

    template <bool InStep>
    HWY_INLINE Float8 linear(const float* field) const
    {
        const Quad8 low = row<InStep>(field, 0), high = row<InStep>(field, 1);
        return mix(mix(low.at[1], low.at[2], s), mix(high.at[1], high.at[2], s), t);
    }

    int pitch;
    int32_t offsets[8];
    bool inStep; // All have moved by the same whole cells, so their nodes lie side by side.
    Float8 s, t;
};

// Lagrange's weights for the nodes at -1, 0, 1 and 2.
HWY_INLINE Quad8 cubicWeights(Float8 t)
{
    const Float8 inner = t * (t - 1) * (1.0f / 6), outer = (t + 1) * (t - 2) * 0.5f;
    return {{inner * (2 - t), outer * (t - 1), outer * (0 - t), inner * (t + 1)}};
}

template <bool InStep>
HWY_INLINE Float8 limitedCubic(const float* field, const Places& places, const Quad8& across,
                               const Quad8& up)
{
    Float8 sum = 0, least = 0, most = 0;
    HWY_UNROLL(4)
    for (int j = 0; j < 4; ++j) {
        const Quad8 q = places.row<InStep>(field, j - 1);
        sum = sum
              + ((q.at[0] * across.at[0] + q.at[1] * across.at[1])
                 + (q.at[2] * across.at[2] + q.at[3] * across.at[3]))
                    * up.at[j];
        if (j == 1 || j == 2) {
            least = j == 1 ? min(q.at[1], q.at[2]) : min(least, min(q.at[1], q.at[2]));
            most = j == 1 ? max(q.at[1], q.at[2]) : max(most, max(q.at[1], q.at[2]));
        }
    }
    return clamp(sum, least, most);
}

// Where a wall is among the nodes of a point, replaces its values with lines through the others.
HWY_NOINLINE void avoidWalls(Float8* values, const float* const* fields, int count,
                             const Places& places, const float* usable)
{
    const Quad8 known[2] = {places.row<false>(usable, 0), places.row<false>(usable, 1)};
    const Mask8 near = known[0].at[1] < 2;
    for (int f = 0; f < count && any(near); ++f) {
        Float8 sum = 0, total = 0;
        HWY_UNROLL(2)
        for (int above = 0; above < 2; ++above) {
            const Quad8 row = places.row<false>(fields[f], above);
            HWY_UNROLL(2)
            for (int right = 0; right < 2; ++right) {
                const Float8 weight
                    = keepIf(known[above].at[1 + right] > 0,
                             (right ? places.s : 1 - places.s) * (above ? places.t : 1 - places.t));
                sum = sum + weight * row.at[1 + right];
                total = total + weight;
            }
        }
        values[f] = select(near, ratioOrZero(sum, total), values[f]);
    }
}

// `usable` is null if no wall is near.
template <int Count>
HWY_INLINE void sampleCubic(Float8* values, const float* const* fields, const Places& places,
                            const float* usable)
{
    const Quad8 across = cubicWeights(places.s), up = cubicWeights(places.t);
    if (places.inStep)
        for (int f = 0; f < Count; ++f)
            values[f] = limitedCubic<true>(fields[f], places, across, up);
    else
        for (int f = 0; f < Count; ++f)
            values[f] = limitedCubic<false>(fields[f], places, across, up);
    if (usable)
        avoidWalls(values, fields, Count, places, usable);
}

// As much of a move from the centres of a block as the walls allow. Steps are too short to jump
// one.
Offset8 slide(const Boundaries& grid, const Block& block, Offset8 move)
{
    const Window inside = grid.plane.inside();
    const Float8 x = laneNumbers() + float(block.at.x), y = float(block.at.y);
    move
        = choose(load(&grid.room[block.index]) > 0,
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

HWY_INLINE bool comesNearWalls(const Boundaries& grid, int i, const Offset8& move)
{
    return any(load(&grid.room[i]) < move.longest() + 3.5f);
}

void traceBack(AdvectionScratch& scratch, const Boundaries& grid, float cellsPerSpeed)
{
    const int pitch = grid.plane.layout.stride.y;
    const float *u = scratch.centred[0].data(), *v = scratch.centred[1].data();
    forBlocks(grid.blocks, [&, u, v, pitch](const Block& block) {
        const int i = block.index;
        Offset8 half{load(u + i) * (-0.5f * cellsPerSpeed), load(v + i) * (-0.5f * cellsPerSpeed)};
        const bool near = comesNearWalls(grid, i, half);
        const Places middle(near ? slide(grid, block, half) : half, pitch);
        const float* fields[2] = {u + i, v + i};
        Float8 flow[2];
        for (int axis = 0; axis < 2; ++axis)
            flow[axis] = middle.inStep ? middle.linear<true>(fields[axis])
                                       : middle.linear<false>(fields[axis]);
        if (near)
            avoidWalls(flow, fields, 2, middle, &grid.usable[2][i]);
        Offset8 back{flow[0] * -cellsPerSpeed, flow[1] * -cellsPerSpeed};
        if (comesNearWalls(grid, i, back))
            back = slide(grid, block, back);
        store(&scratch.back[0][i], back.x);
        store(&scratch.back[1][i], back.y);
    });
}

} // namespace

void carry(State& state, AdvectionScratch& scratch, const Boundaries& grid, float seconds,
           float dyeKept)
{
    const Int3 stride = grid.plane.layout.stride;
    const auto earlyPush = [&, stride](int i, int axis) {
        return (load(&state.head[i - stride[axis]]) - load(&state.head[i]))
               * load(&grid.open[axis][i]) * (earlyShare * seconds);
    };
    forBlocks(grid.blocks, [&, stride](const Block& block) {
        const int i = block.index;
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 velocity = load(&state.velocity[axis][i]);
            store(&scratch.centred[axis][i],
                  (velocity + load(&state.velocity[axis][i + stride[axis]])) * 0.5f);
            store(&scratch.carried[axis][i], velocity + earlyPush(i, axis));
        }
    });
    traceBack(scratch, grid, seconds / grid.plane.box.cell);

    forBlocks(grid.blocks, [&, stride](const Block& block) {
        const int i = block.index;
        const auto backAt = [&](int node) {
            return Offset8{load(&scratch.back[0][node]), load(&scratch.back[1][node])};
        };
        const Offset8 own = backAt(i);
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const Offset8 other = backAt(i - stride[axis]);
            Offset8 back{(own.x + other.x) * 0.5f, (own.y + other.y) * 0.5f};
            const bool near = comesNearWalls(grid, i, back);
            if (near) // Two ways that part may have a wall between them.
                back = choose(Offset8{own.x - other.x, own.y - other.y}.longest() < 0.98f, back,
                              own);
            const float* field = &scratch.carried[axis][i];
            Float8 velocity;
            sampleCubic<1>(&velocity, &field, Places(back, stride.y),
                           near ? &grid.usable[axis][i] : nullptr);
            store(&state.velocity[axis][i], velocity - earlyPush(i, axis));
        }
    });
    forBlocks(grid.blocks, [&, stride](const Block& block) {
        const int i = block.index;
        const Offset8 own{load(&scratch.back[0][i]), load(&scratch.back[1][i])};
        const float* channels[3] = {&state.dye[0][i], &state.dye[1][i], &state.dye[2][i]};
        Float8 dye[3];
        sampleCubic<3>(dye, channels, Places(own, stride.y),
                       comesNearWalls(grid, i, own) ? &grid.usable[2][i] : nullptr);
        for (size_t channel = 0; channel < 3; ++channel)
            store(&scratch.dye[channel][i], keepIf(dye[channel] > 1e-7f, dye[channel] * dyeKept));
    });
    state.dye.swap(scratch.dye);
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(carry);

void advect(State& state, AdvectionScratch& scratch, const Boundaries& boundaries, float seconds,
            float dyeKept)
{
    HWY_DYNAMIC_DISPATCH(carry)(state, scratch, boundaries, seconds, dyeKept);
}

} // namespace tw::ink
#endif
