#include "core/solvers/ink/advect.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/advect.cpp"
#include <hwy/foreach_target.h>

#include "core/solvers/ink/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

// Pressure bends the fluid's way all along it, so about half of the last step's push is given at
// the start of the way instead of at its end. Otherwise each step would cost vortices their energy.
// Tuned to just under a half, at which the scheme would damp nothing.
constexpr float earlyShare = 0.45f;

// Blocks side by side in one row, and where their fluid was.
struct Run {
    HWY_INLINE Block block(int k) const
    {
        return {first.index + 8 * k, first.at + Int3{8 * k, 0, 0}};
    }
    // Cells from the centres of a block, or from those `shift` to the right of them.
    HWY_INLINE Offset8 back(int k, int shift = 0) const
    {
        return {load(&backs[0][8 * (k + 1) + shift]), load(&backs[1][8 * (k + 1) + shift])};
    }
    HWY_INLINE void setBack(int k, const Offset8& offset)
    {
        store(&backs[0][8 * (k + 1)], offset.x);
        store(&backs[1][8 * (k + 1)], offset.y);
    }

    Block first;
    BlockBits fluid; // Not all wall.
    BlockBits nearWalls, lastNearWalls; // Some cell's way comes near them; the last cell's does.
    alignas(32) float backs[2][8 * (longestRun + 1)];
};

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
    fetchAhead(grid.plane.layout.stride.y, first);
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

// A bit for each cell whose move may end with a wall among the nodes of a cubic, its own or that of
// one of its faces.
HWY_INLINE uint8_t comingNearWalls(const Boundaries& grid, int block, const Offset8& move)
{
    const Float8 reach = move.longest() + 4;
    if (HWY_LIKELY(!any(float(grid.surveyOf(block).wallDistance) < reach)))
        return 0;
    fetchAhead(grid.plane.layout.stride.y, &grid.wallDistance[block]);
    return bitsOf(load(&grid.wallDistance[block]) < reach);
}

HWY_FLATTEN void traceBack(Run& run, const Block& first, int count, const float* flow,
                           const Boundaries& grid, float cellsPerSpeed)
{
    const int pitch = grid.plane.layout.stride.y;
    Places middles[longestRun];
    BlockBits solid = 0, near = 0, nearWalls = 0, lastNearWalls = 0;
    run.first = first;
    run.setBack(-1, {0, 0});
    for (int k = 0, i = first.index; k < count; ++k, i += 8) {
        if (grid.surveyOf(i).isSolid) {
            solid |= BlockBits(1) << k;
            run.setBack(k, {0, 0});
            continue;
        }
        Offset8 half;
        fetchAhead(pitch, flow + 2 * ptrdiff_t(i) + pitch);
        loadPairs(flow + 2 * ptrdiff_t(i), half.x, half.y);
        half = {half.x * (-0.5f * cellsPerSpeed), half.y * (-0.5f * cellsPerSpeed)};
        if (comingNearWalls(grid, i, half)) {
            near |= BlockBits(1) << k;
            half = slide(grid, run.block(k), half);
        }
        middles[k].locate(half, pitch, 2);
    }
    run.fluid = ~solid & firstBits(count);
    forBits(run.fluid, [&](int k) HWY_ATTR {
        const int i = first.index + 8 * k;
        const Places& middle = middles[k];
        fetchAhead(4 * ptrdiff_t(pitch), flow + 2 * ptrdiff_t(i) + middle.offsets[0]);
        const Quad8 low = gatherQuads(flow + 2 * ptrdiff_t(i), middle.offsets),
                    high = gatherQuads(flow + 2 * ptrdiff_t(i + pitch), middle.offsets);
        const auto between = [&](int axis) HWY_ATTR {
            return mix(mix(low.at[axis], low.at[2 + axis], middle.s),
                       mix(high.at[axis], high.at[2 + axis], middle.s), middle.t);
        };
        Offset8 back{between(0), between(1)};
        if ((near >> k) & 1) {
            Places nodes = middle;
            for (int32_t& offset : nodes.offsets)
                offset /= 2;
            const Detour detour(nodes, &grid.usable[2][i], pitch);
            back = choose(touchesWalls(nodes, &grid.usable[2][i], pitch),
                          {detour.of(low.at[0], low.at[2], high.at[0], high.at[2]),
                           detour.of(low.at[1], low.at[3], high.at[1], high.at[3])},
                          back);
        }
        back = {back.x * -cellsPerSpeed, back.y * -cellsPerSpeed};
        if (const uint8_t cells = comingNearWalls(grid, i, back)) {
            nearWalls |= BlockBits(1) << k;
            lastNearWalls |= BlockBits(cells >> 7) << k;
            back = slide(grid, run.block(k), back);
        }
        run.setBack(k, back);
    });
    run.nearWalls = nearWalls;
    run.lastNearWalls = lastNearWalls;
}

// A face goes the mean way of the cells on its two sides.
template <int Axis>
HWY_FLATTEN void carryVelocity(State& state, const AdvectionScratch& scratch,
                               const Boundaries& grid, const Run& run, const Run& below,
                               BlockBits wanted)
{
    const int pitch = grid.plane.layout.stride.y;
    const int first = run.first.index;
    const float* carried = &scratch.carried[Axis][first];
    float* velocity = &state.velocity[Axis][first];
    const BlockBits near = run.nearWalls | (Axis == 0 ? run.lastNearWalls << 1 : below.nearWalls);
    const Departures from(wanted, pitch, [&, near](int k) HWY_ATTR {
        const Offset8 own = run.back(k), other = Axis == 0 ? run.back(k, -1) : below.back(k),
                      mean{(own.x + other.x) * 0.5f, (own.y + other.y) * 0.5f};
        if (HWY_LIKELY(!((near >> k) & 1)))
            return mean;
        // Two ways that part may have a wall between them.
        return choose(Offset8{own.x - other.x, own.y - other.y}.longest() < 0.98f, mean, own);
    });
    from.sample(wanted, near, carried, &grid.usable[Axis][first], pitch,
                [=](ptrdiff_t k, Float8 value) HWY_ATTR {
                    fetchAhead(pitch, carried + 8 * k, velocity + 8 * k);
                    // The early push is taken off again where the fluid arrives.
                    store(velocity + 8 * k,
                          value - (load(carried + 8 * k) - load(velocity + 8 * k)));
                });
}

HWY_FLATTEN void carryDye(const State& state, DyeOccupancy& occupancy, AdvectionScratch& scratch,
                          const Boundaries& grid, float kept, const Run& run, BlockBits wanted)
{
    const int pitch = grid.plane.layout.stride.y, first = run.first.index;
    const Departures from(wanted & run.fluid, pitch, [&](int k) HWY_ATTR { return run.back(k); });
    BlockBits dyed[3] = {};
    forBits(wanted & run.fluid, [&, about = &occupancy.about[first / 8]](int k) {
        const int32_t* offsets = from.places[k].offsets;
        BlockBits channels = 0;
        HWY_UNROLL(8)
        for (int lane = 0; lane < 8; ++lane)
            channels |= about[k + ptrdiff_t(offsets[lane] >> 3)];
        HWY_UNROLL(3)
        for (int channel = 0; channel < 3; ++channel)
            dyed[channel] |= ((channels >> channel) & 1) << k;
    });
    uint8_t* own = &occupancy.own[first / 8];
    std::fill_n(own + std::countr_zero(wanted), std::popcount(wanted), 0);
    for (size_t channel = 0; channel < 3; ++channel) {
        float* to = &scratch.dye[channel][first];
        forBits(wanted & ~dyed[channel], [=](ptrdiff_t k) HWY_ATTR {
            fetchAhead(pitch, to + 8 * k);
            store(to + 8 * k, 0);
        });
        from.sample(dyed[channel], run.nearWalls, &state.dye[channel][first],
                    &grid.usable[2][first], pitch, [=](ptrdiff_t k, Float8 dye) HWY_ATTR {
                        const Mask8 visible = dye > 1e-7f;
                        fetchAhead(pitch, to + 8 * k);
                        store(to + 8 * k, keepIf(visible, dye * kept));
                        own[k] |= uint8_t(int(any(visible)) << channel);
                    });
    }
}

// Takes some rows of some blocks through all three, while their ways are in cache. It traces the
// blocks to its left and below too, so it needs nothing of other tiles.
void carryTile(State& state, DyeOccupancy& occupancy, AdvectionScratch& scratch,
               const Boundaries& grid, const Window& tile, float dt, float dyeKept)
{
    const int halo = tile.low.x > 0, left = tile.low.x - 8 * halo, count = (tile.high.x - left) / 8;
    const BlockBits own = firstBits(count) & ~firstBits(halo);
    Run runs[2];
    for (int y = tile.low.y - 1; y < tile.high.y; ++y) {
        Run &run = runs[y % 2], &below = runs[1 - y % 2];
        traceBack(run, {grid.plane.layout.index(left, y), {left, y, 0}}, count,
                  scratch.centred.data(), grid, dt / grid.plane.box.cell);
        if (y < tile.low.y)
            continue;
        carryVelocity<0>(state, scratch, grid, run, below, own & run.fluid);
        carryVelocity<1>(state, scratch, grid, run, below, own & run.fluid);
        carryDye(state, occupancy, scratch, grid, dyeKept, run, own);
    }
}

} // namespace

void carry(State& state, DyeOccupancy& occupancy, AdvectionScratch& scratch, const Boundaries& grid,
           float dt, float dyeKept)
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
        if (!isPlain)
            fetchAhead(2 * ptrdiff_t(pitch), openX + i, openY + i);
        store(carriedX + i,
              x + (load(pressure + i - 1) - own) * (isPlain ? early : load(openX + i) * early));
        store(carriedY + i,
              y + (load(pressure + i - pitch) - own) * (isPlain ? early : load(openY + i) * early));
    });
    occupancy.dilate();
    constexpr int tileWidth = longestRun - 1, tileHeight = 24; // Blocks, and rows.
    const Window inside = grid.plane.inside();
    const int blocks = inside.high.x / 8 + 1, rows = inside.high.y + 1 - inside.low.y,
              across = (blocks + tileWidth - 1) / tileWidth,
              up = std::max(rows / tileHeight / 2 * 2, 1);
    parallelFor(across * up, [&](int tile) {
        const auto corner = [&](int step) {
            return Int3{blocks * (tile % across + step) / across * 8,
                        inside.low.y + rows * (tile / across + step) / up, 0};
        };
        carryTile(state, occupancy, scratch, grid, {corner(0), corner(1)}, dt, dyeKept);
    });
    state.dye.swap(scratch.dye);
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(carry);

void advect(State& state, DyeOccupancy& occupancy, AdvectionScratch& scratch,
            const Boundaries& boundaries, float dt, float dyeKept)
{
    HWY_DYNAMIC_DISPATCH(carry)(state, occupancy, scratch, boundaries, dt, dyeKept);
}

} // namespace tw::ink
#endif
