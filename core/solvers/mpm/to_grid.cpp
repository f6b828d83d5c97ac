#include "core/solvers/mpm/to_grid.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/to_grid.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr int batchSize = 64;

// Some particles, each with its 3 by 3 nearest faces across one axis.
struct Stencils {
    using Column = float[batchSize];

    alignas(32) int32_t first[batchSize]; // The lowest node.
    alignas(32) Column offset[2]; // From the particle to that.
    alignas(32) Column weight[3][3]; // By y and x.
};

// Nodes lie at whole numbers, once the places have been shifted for the axis.
HWY_INLINE void locate(Stencils& out, const Stencils::Column* places, int count,
                       const Layout& layout, int axis)
{
    for (int i = 0; i < count; i += 8) {
        Int8 first[2];
        Float8 weight[2][3];
        HWY_UNROLL(2)
        for (int along = 0; along < 2; ++along) {
            const Float8 place = load(places[along] + i) - (along == axis ? 0 : 0.5f);
            first[along] = truncate(place - 0.5f);
            const Float8 offset = toFloat(first[along]) - place, low = offset + 1.5f,
                         middle = offset + 1, high = offset + 0.5f;
            store(out.offset[along] + i, offset);
            weight[along][0] = low * 0.5f * low;
            weight[along][1] = 0.75f - middle * middle;
            weight[along][2] = high * 0.5f * high;
        }
        store(out.first + i, first[0] + first[1] * layout.stride.y + layout.index(0, 0));
        HWY_UNROLL(9)
        for (int node = 0; node < 9; ++node)
            store(out.weight[node / 3][node % 3] + i, weight[0][node % 3] * weight[1][node / 3]);
    }
}

// Calls visit(particles, count, axis, stencils) for batches, such that no two at once touch the
// same node.
template <class Visit>
void forBatchesApart(const Bands& bands, const Particles& particles, const Layout& layout,
                     const Visit& visit)
{
    const int bandCount = int(bands.ends.size());
    for (const int parity : {0, 1}) {
        const auto run = [&](int half) {
            const int band = 2 * half + parity;
            alignas(32) Stencils::Column places[2] = {};
            Stencils stencils;
            for (int k = band > 0 ? bands.ends[band - 1] : 0; k < bands.ends[band];
                 k += batchSize) {
                const int count = std::min(batchSize, bands.ends[band] - k);
                const int32_t* members = &bands.order[k];
                for (int along = 0; along < 2; ++along)
                    std::transform(
                        members, members + count, places[along],
                        [all = particles.position[along].data()](int32_t p) { return all[p]; });
                for (int axis = 0; axis < 2; ++axis) {
                    locate(stencils, places, count, layout, axis);
                    visit(members, count, axis, stencils);
                }
            }
        };
        const int halves = (bandCount + 1 - parity) / 2;
        if (bands.order.size() > 3000) // Fewer would not repay waking a thread.
            parallelFor(halves, run);
        else
            for (int half = 0; half < halves; ++half)
                run(half);
    }
}

// What a particle of some liquid adds to a node's four sums: at rest, and for each m/s.
struct Load {
    float resting[4], moving[4];
};

HWY_INLINE void addToNodes(float* first, int pitch, const Stencils& stencils, int k,
                           const Load& load, float velocity, float affineX, float affineY)
{
    const hn::CappedTag<float, 4> tag;
    HWY_UNROLL(4)
    for (size_t lane = 0; lane < 4; lane += hn::Lanes(tag)) {
        const auto moving = hn::LoadU(tag, load.moving + lane);
        const auto alongX = moving * hn::Set(tag, affineX), alongY = moving * hn::Set(tag, affineY);
        auto start = hn::LoadU(tag, load.resting + lane) + moving * hn::Set(tag, velocity);
        HWY_UNROLL(3)
        for (int j = 0; j < 3; ++j) {
            auto value = start;
            HWY_UNROLL(3)
            for (int i = 0; i < 3; ++i) {
                float* node = first + 4 * (i + j * pitch) + lane;
                hn::StoreU(hn::LoadU(tag, node) + value * hn::Set(tag, stencils.weight[j][i][k]),
                           tag, node);
                value = value + alongX;
            }
            start = start + alongY;
        }
    }
}

} // namespace

void gatherParticles(Grid& grid, const Particles& particles, const Bands& bands)
{
    std::vector<Load> loads;
    for (const Liquid& liquid : particles.liquids) {
        const float density = liquid.density / waterDensity;
        loads.push_back({{1, density, 0, density * liquid.viscosity}, {0, 0, density, 0}});
    }
    forBatchesApart(bands, particles, grid.layout,
                    [&](const int32_t* members, int count, int axis, const Stencils& stencils) {
                        const float *velocities = particles.velocity[axis].data(),
                                    *affineX = particles[particles.affine + 2 * axis],
                                    *affineY = particles[particles.affine + 1 + 2 * axis],
                                    *liquids = particles.liquid.data();
                        float* sums = grid.sums[axis].data();
                        const Load* ofLiquid = loads.data();
                        const int pitch = grid.layout.stride.y;
                        for (int k = 0; k < count; ++k) {
                            const int32_t p = members[k];
                            addToNodes(sums + 4 * ptrdiff_t(stencils.first[k]), pitch, stencils, k,
                                       ofLiquid[int(liquids[p])],
                                       velocities[p] + affineX[p] * stencils.offset[0][k]
                                           + affineY[p] * stencils.offset[1][k],
                                       affineX[p], affineY[p]);
                        }
                    });
}

void finishNodes(Grid& grid, const CutCells2D& walls, float viscosity)
{
    const int pitch = grid.layout.stride.y;
    forBlocks(grid.active, [&](const Block& block) {
        static constexpr int32_t nodes[8] = {0, 4, 8, 12, 16, 20, 24, 28};
        const int i = block.index;
        for (int axis = 0; axis < 2; ++axis) {
            float* first = &grid.sums[axis][4 * size_t(i)];
            const Quad8 sums = gatherQuads(first, nodes);
            std::fill_n(first, 32, 0.0f);
            const Float8 velocity = ratioOrZero(sums.at[2], sums.at[1]);
            store(&grid.weight[axis][i], sums.at[0] * (1 / particlesPerCell));
            store(&grid.faceMass[axis][i], sums.at[1] * (1 / particlesPerCell));
            store(&grid.viscosity[axis][i],
                  (sums.at[3] + sums.at[1] * viscosity) * (1 / particlesPerCell));
            store(&grid.before[axis][i], velocity);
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
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis)
            store(&grid.spare[axis][block.index], 0);
    });
    forBatchesApart(
        bands, particles, grid.layout,
        [&](const int32_t* members, int count, int axis, const Stencils& stencils) {
            for (int k = 0; k < count; ++k) {
                const int32_t p = members[k];
                const float modulus = particles.liquidOf(p).elasticity;
                if (modulus == 0)
                    continue;
                const float scale
                    = -4 * secondsPerMetre * modulus / (waterDensity * particlesPerCell);
                const float normal
                    = (particles[particles.stretch][p] - particles[particles.stretch + 2][p]) / 2
                      * scale;
                const float shear = particles[particles.stretch + 1][p] * scale;
                const float alongX = axis == 0 ? normal : shear,
                            alongY = axis == 0 ? shear : -normal, x = stencils.offset[0][k],
                            y = stencils.offset[1][k];
                float* first = &grid.spare[axis][stencils.first[k]];
                HWY_UNROLL(3)
                for (int j = 0; j < 3; ++j, first += grid.layout.stride.y)
                    for (int i = 0; i < 3; ++i)
                        first[i] += stencils.weight[j][i][k]
                                    * (alongX * (x + float(i)) + alongY * (y + float(j)));
            }
        });
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 change = ratioOrZero(load(&grid.spare[axis][block.index]),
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

constexpr int reach = 3;

void markOccupied(uint8_t* occupied, ptrdiff_t across, const float* x, const float* y,
                  std::span<const int32_t> members)
{
    for (const int32_t i : members) {
        uint8_t* row = occupied + int(y[i]) * across;
        const auto column = int(x[i]);
        row[(column - reach) / 8] = row[(column + reach) / 8] = 1;
    }
}

// Those that a particle's stencil reaches, and one node more.
void findActiveBlocks(BlockSet& active, Bands& bands, const Particles& particles,
                      const Layout& layout)
{
    const int across = layout.stride.y / 8, rows = layout.cells.y;
    bands.occupied.assign(size_t(across) * size_t(rows + 2 * reach), 0);
    uint8_t* occupied = &bands.occupied[size_t(across) * reach];
    parallelForRanges(bands.ends.size(), particles.count > 8000 ? 2 : bands.ends.size(),
                      [&](size_t first, size_t end) {
                          markOccupied(
                              occupied, across, particles.position[0].data(),
                              particles.position[1].data(),
                              {bands.order.data() + (first > 0 ? bands.ends[first - 1] : 0),
                               bands.order.data() + bands.ends[end - 1]});
                      });
    active.rebuild([&] {
        for (int row = 0; row <= rows; ++row) {
            for (int block = 0; block < across; ++block) {
                int near = 0;
                for (int other = row - reach; other <= std::min(row + reach, rows); ++other)
                    near |= occupied[other * across + block];
                if (near != 0)
                    active.add({8 * block, row, 0});
            }
        }
    });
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
    orderBy(bands, particles.count, grid.layout.cells.y / Bands::rows + 1,
            [y](int i) { return int(y[i]) / Bands::rows; });
    findActiveBlocks(grid.active, bands, particles, grid.layout);

    HWY_DYNAMIC_DISPATCH(gatherParticles)(grid, particles, bands);
    HWY_DYNAMIC_DISPATCH(finishNodes)(grid, walls, viscosity);
}

void applyStress(Grid& grid, const Particles& particles, const Bands& bands, float secondsPerMetre)
{
    HWY_DYNAMIC_DISPATCH(addStress)(grid, particles, bands, secondsPerMetre);
}

} // namespace tw::mpm
#endif
