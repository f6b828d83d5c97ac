#include "core/solvers/mpm/to_grid.h"

#include <functional>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/to_grid.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/solvers/mpm/stencil-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr int reach = 3; // Cells from a particle's own to the furthest active one.

// Eight of `count` particles, `step` apart. Neighbours would add to the same nodes, and each would
// wait for the last. Lanes to spare repeat the first, and have no weight.
struct Members {
    HWY_INLINE Members(const int32_t* first, int count, int step)
        : weight(keepIf(laneNumbers() * float(step) < float(count), 1))
    {
        HWY_UNROLL(8)
        for (int lane = 0; lane < 8; ++lane)
            indices[lane] = first[lane * step < count ? lane * step : 0];
    }

    HWY_INLINE Float8 of(const float* column) const { return gather(column, indices); }
    // From a table with four values for each liquid.
    HWY_INLINE Quad8 ofLiquid(const std::vector<float>& table, const Particles& particles) const
    {
        int32_t offsets[8];
        store(offsets, truncate(of(particles.liquid.data()) * 4));
        return gatherQuads(table.data(), offsets);
    }

    int32_t indices[8];
    Float8 weight;
};

// Calls visit(members) for all particles, such that no two at once touch the same node.
template <class Visit>
void forMembersApart(const Bands& bands, const Visit& visit)
{
    const int bandCount = int(bands.ends.size());
    for (const int parity : {0, 1}) {
        const auto run = [&](int half) HWY_FLATTEN {
            const int band = 2 * half + parity, begin = band > 0 ? bands.ends[band - 1] : 0,
                      end = bands.ends[band], step = (end - begin + 7) / 8;
            for (int k = begin; k < begin + step; ++k)
                visit(Members(&bands.order[k], end - k, step));
        };
        const int halves = (bandCount + 1 - parity) / 2;
        if (bands.order.size() > 3000) // Fewer would not repay waking a thread.
            parallelFor(halves, run);
        else
            for (int half = 0; half < halves; ++half)
                run(half);
    }
}

// Adds share(weight, value) to each node, where the value is linear about the particle.
template <class Share>
HWY_INLINE void spreadOver(Floats& sums, const Stencil& stencil, Float8 weight, Float8 value,
                           Float8 alongX, Float8 alongY, Share share)
{
    float* const first = sums.data();
    const Float8 middle = value - (alongX * stencil.x + alongY * stencil.y);
    HWY_UNROLL(3)
    for (int j = 0; j < 3; ++j) {
        const Float8 inRow = j == 0   ? middle - alongY
                             : j == 1 ? middle
                                      : middle + alongY,
                     rowWeight = stencil.up[j] * weight;
        HWY_UNROLL(3)
        for (ptrdiff_t i = 0; i < 3; ++i)
            scatterAddQuads(first + 4 * i + j * stencil.pitch, stencil.offsets,
                            share(rowWeight * stencil.across[i], i == 0   ? inRow - alongX
                                                                 : i == 1 ? inRow
                                                                          : inRow + alongX));
    }
}

HWY_INLINE void markOccupied(uint8_t* occupied, int across, Float8 x, Float8 y)
{
    const Int8 row = truncate(y + reach) * across;
    for (const float side : {-reach, reach}) {
        int32_t blocks[8];
        store(blocks, row + truncate((floor(x) + side) * 0.125f));
        HWY_UNROLL(8)
        for (const int32_t block : blocks)
            occupied[block] = 1;
    }
}

// Takes a block's sums, and leaves zeros.
HWY_INLINE Quad8 takeSums(Floats& sums, int block)
{
    static constexpr int32_t nodes[8] = {0, 4, 8, 12, 16, 20, 24, 28};
    float* first = &sums[4 * size_t(block)];
    const Quad8 taken = gatherQuads(first, nodes);
    HWY_UNROLL(4)
    for (int i = 0; i < 32; i += 8)
        store(first + i, 0);
    return taken;
}

// Those that a particle's stencil reaches, and one node more.
void findActiveBlocks(BlockSet& active, const std::vector<uint8_t>& occupied, const Layout& layout)
{
    const int across = layout.stride.y / 8;
    std::vector<uint8_t> near(size_t(across) * size_t(layout.cells.y + 1));
    for (int other = 0; other <= 2 * reach; ++other)
        std::transform(near.begin(), near.end(), &occupied[size_t(other) * size_t(across)],
                       near.begin(), std::bit_or<>());
    active.rebuild([&] {
        for (int row = 0; row <= layout.cells.y; ++row)
            for (int block = 0; block < across; ++block)
                if (near[row * across + block] != 0)
                    active.add({8 * block, row, 0});
    });
}

} // namespace

void gatherParticles(Grid& grid, const Particles& particles, Bands& bands)
{
    std::vector<float> liquids;
    for (const Liquid& liquid : particles.liquids) {
        const float density = liquid.density / waterDensity;
        liquids.insert(liquids.end(), {density, density * liquid.viscosity, 0, 0});
    }
    const Layout layout = grid.layout;
    const int across = layout.stride.y / 8;
    bands.occupied.assign(size_t(across) * size_t(layout.cells.y + 2 * reach + 1), 0);
    forMembersApart(bands, [&](const Members& members) HWY_ATTR {
        const Float8 x = members.of(particles.position[0].data()),
                     y = members.of(particles.position[1].data());
        const Quad8 liquid = members.ofLiquid(liquids, particles);
        markOccupied(bands.occupied.data(), across, x, y);
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis)
            spreadOver(grid.sums[axis], Stencil(layout, axis, x, y, 4), members.weight,
                       members.of(particles.velocity[axis].data()),
                       members.of(particles[particles.affine + 2 * axis]),
                       members.of(particles[particles.affine + 1 + 2 * axis]),
                       [&](Float8 weight, Float8 velocity) HWY_ATTR {
                           const Float8 mass = weight * liquid.at[0];
                           return Quad8{{weight, mass, mass * velocity, weight * liquid.at[1]}};
                       });
    });
    findActiveBlocks(grid.active, bands.occupied, layout);
}

void finishNodes(Grid& grid, const CutCells2D& walls, float viscosity)
{
    const int pitch = grid.layout.stride.y;
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < 2; ++axis) {
            const Quad8 sums = takeSums(grid.sums[axis], i);
            const Float8 velocity = ratioOrZero(sums.at[2], sums.at[1]);
            store(&grid.weight[axis][i], sums.at[0] * (1 / particlesPerCell));
            store(&grid.faceMass[axis][i], sums.at[1] * (1 / particlesPerCell));
            store(&grid.viscosity[axis][i],
                  (sums.at[3] + sums.at[1] * viscosity) * (1 / particlesPerCell));
            store(&grid.before[axis][i], velocity);
            store(&grid.lightness[axis][i], ratioOrZero(sums.at[0], sums.at[1]));
            store(&grid.elastic[axis][i], 0);
        }
    });
    forBlocks(grid.active, [&, pitch](const Block& block) {
        const int i = block.index;
        const auto round = [&](const FaceField& field) {
            return (load(&field[0][i]) + load(&field[0][i + 1]))
                   + (load(&field[1][i]) + load(&field[1][i + pitch]));
        };
        const Float8 wetness = ratioOrZero(round(grid.weight) * 0.25f, load(&walls.capacity[i]));
        // The inverse of how wetness falls off across a flat surface.
        const Float8 excess = min(wetness, 1) * 2 - 1;
        store(&grid.mass[i], round(grid.weight));
        store(&grid.wetness[i], wetness);
        store(&grid.immersion[i],
              keepIf(round(walls.open) > 0, excess * 0.8f / sqrt(1 - excess * excess * 0.57f))
                  + surfaceImmersion);
    });
}

void addStress(Grid& grid, const Particles& particles, const Bands& bands, float secondsPerMetre)
{
    std::vector<float> scales;
    for (const Liquid& liquid : particles.liquids)
        scales.insert(scales.end(), 4,
                      -4 * secondsPerMetre * liquid.elasticity / (waterDensity * particlesPerCell));
    forMembersApart(bands, [&](const Members& members) HWY_ATTR {
        const Float8 scale = members.ofLiquid(scales, particles).at[0];
        if (!any(scale < 0))
            return;
        const Float8 x = members.of(particles.position[0].data()),
                     y = members.of(particles.position[1].data());
        const Float8 normal = (members.of(particles[particles.stretch])
                               - members.of(particles[particles.stretch + 2]))
                              * 0.5f * scale,
                     shear = members.of(particles[particles.stretch + 1]) * scale;
        for (int axis = 0; axis < 2; ++axis)
            spreadOver(grid.sums[axis], Stencil(grid.layout, axis, x, y, 4), members.weight, 0,
                       axis == 0 ? normal : shear, axis == 0 ? shear : 0 - normal,
                       [](Float8 weight, Float8 push) HWY_ATTR {
                           return Quad8{{weight * push, 0, 0, 0}};
                       });
    });
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 change = ratioOrZero(takeSums(grid.sums[axis], block.index).at[0],
                                              load(&grid.faceMass[axis][block.index]));
            store(&grid.elastic[axis][block.index], change);
            addTo(&grid.velocity[axis][block.index], change);
        }
    });
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {
namespace {

HWY_EXPORT(gatherParticles);
HWY_EXPORT(finishNodes);
HWY_EXPORT(addStress);

// A stable counting sort into the bands' `order` and `ends`.
template <class Key>
void orderBy(Bands& bands, int count, int keys, Key keyOf)
{
    const int parts = count > 8000 ? 4 : 1;
    bands.order.resize(size_t(count));
    bands.ends.resize(size_t(keys));
    bands.places.assign(size_t(parts) * size_t(keys + 16),
                        0); // Padded, so that no two share a cache line.
    const auto forEachPart = [&](auto visit) {
        parallelFor(parts, [&](int part) {
            int32_t* places = &bands.places[size_t(part) * size_t(keys + 16)];
            for (int i = int(int64_t(count) * part / parts),
                     end = int(int64_t(count) * (part + 1) / parts);
                 i < end; ++i)
                visit(places[keyOf(i)], i);
        });
    };
    forEachPart([](int32_t& tally, int) { ++tally; });
    for (int key = 0, placed = 0; key < keys; bands.ends[key++] = placed)
        for (int part = 0; part < parts; ++part)
            placed += std::exchange(bands.places[size_t(part) * size_t(keys + 16) + key], placed);
    forEachPart([order = bands.order.data()](int32_t& next, int i) { order[next++] = i; });
}

// Joins rows into bands with about as many particles each, so that threads finish together.
void joinRows(std::vector<int32_t>& ends)
{
    constexpr int leastRows = 3; // That keeps the stencils of the bands on either side apart.
    const int64_t count = ends.back(), wanted = 4 * std::clamp<int64_t>(count / 16000, 1, 16);
    size_t made = 0;
    for (size_t row = 0, rows = 1; row + 1 < ends.size(); ++row, ++rows)
        if (const int64_t between = int64_t(ends[row]) + ends[row + 1];
            rows >= leastRows && ends[row] < count
            && between * wanted >= 2 * count * int64_t(made + 1)) {
            ends[made++] = ends[row];
            rows = 0;
        }
    ends.resize(made + 1);
    ends.back() = int32_t(count);
}

} // namespace

void sortParticles(Particles& particles, Bands& bands, const Layout& layout)
{
    const int across = layout.stride.y / 8;
    orderBy(bands, particles.count, across * layout.cells.y, [&](int i) {
        return int(particles.position[1][i]) * across + int(particles.position[0][i]) / 8;
    });
    particles.reorder(bands.order);
}

void transferToGrid(Grid& grid, const Particles& particles, Bands& bands, const CutCells2D& walls,
                    float viscosity)
{
    const float* y = particles.position[1].data();
    orderBy(bands, particles.count, grid.layout.cells.y, [y](int i) { return int(y[i]); });
    joinRows(bands.ends);
    HWY_DYNAMIC_DISPATCH(gatherParticles)(grid, particles, bands);
    HWY_DYNAMIC_DISPATCH(finishNodes)(grid, walls, viscosity);
}

void applyStress(Grid& grid, const Particles& particles, const Bands& bands, float secondsPerMetre)
{
    HWY_DYNAMIC_DISPATCH(addStress)(grid, particles, bands, secondsPerMetre);
}

} // namespace tw::mpm
#endif
