#include "core/solvers/mpm/to_grid.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/to_grid.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

// A particle's three nodes along one axis, whose nodes lie at whole numbers.
struct Spread {
    HWY_INLINE explicit Spread(float place)
        : first(int(place - 0.5f))
        , offset(float(first) - place)
    {
        const float low = 1.5f + offset, middle = 1 + offset, high = 0.5f + offset;
        weight[0] = 0.5f * low * low;
        weight[1] = 0.75f - middle * middle;
        weight[2] = 0.5f * high * high;
    }

    int first;
    float offset; // From the particle to the first.
    float weight[3];
};

template <class Visit>
void forBandsApart(const Bands& bands, const Visit& visit)
{
    const int count = int(bands.ends.size());
    for (const int parity : {0, 1}) {
        const auto run = [&](int half) {
            const int band = 2 * half + parity;
            for (int k = band > 0 ? bands.ends[band - 1] : 0; k < bands.ends[band]; ++k)
                visit(bands.order[k]);
        };
        const int halves = (count + 1 - parity) / 2;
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

HWY_INLINE void addToNodes(float* first, int pitch, const Spread& x, const Spread& y,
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
                hn::StoreU(hn::LoadU(tag, node) + value * hn::Set(tag, x.weight[i] * y.weight[j]),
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
    forBandsApart(bands, [&](int p) {
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const Spread x(particles.position[0][p] - (axis == 0 ? 0 : 0.5f)),
                y(particles.position[1][p] - (axis == 0 ? 0.5f : 0));
            const float affineX = particles[particles.affine + 2 * axis][p],
                        affineY = particles[particles.affine + 1 + 2 * axis][p];
            const float velocity
                = particles.velocity[axis][p] + affineX * x.offset + affineY * y.offset;
            addToNodes(&grid.sums[axis][4 * size_t(grid.layout.index(x.first, y.first))],
                       grid.layout.stride.y, x, y, loads[size_t(particles.liquid[p])], velocity,
                       affineX, affineY);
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
    forBandsApart(bands, [&](int p) {
        const float modulus = particles.liquids[size_t(particles.liquid[p])].elasticity;
        if (modulus == 0)
            return;
        const float scale = -4 * secondsPerMetre * modulus / (waterDensity * particlesPerCell);
        const float normal
            = (particles[particles.stretch][p] - particles[particles.stretch + 2][p]) / 2 * scale;
        const float shear = particles[particles.stretch + 1][p] * scale;
        for (int axis = 0; axis < 2; ++axis) {
            const Spread x(particles.position[0][p] - (axis == 0 ? 0 : 0.5f)),
                y(particles.position[1][p] - (axis == 0 ? 0.5f : 0));
            const float alongX = axis == 0 ? normal : shear, alongY = axis == 0 ? shear : -normal;
            for (int j = 0; j < 3; ++j)
                for (int i = 0; i < 3; ++i)
                    grid.spare[axis][grid.layout.index(x.first + i, y.first + j)]
                        += x.weight[i] * y.weight[j]
                           * (alongX * (x.offset + float(i)) + alongY * (y.offset + float(j)));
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
    bands.ends.assign(size_t(keys), 0);
    bands.order.resize(size_t(count));
    for (int i = 0; i < count; ++i)
        ++bands.ends[keyOf(i)];
    std::exclusive_scan(bands.ends.begin(), bands.ends.end(), bands.ends.begin(), 0);
    for (int i = 0; i < count; ++i)
        bands.order[bands.ends[keyOf(i)]++] = i;
}

// Those that a particle's stencil reaches, and one node more.
void findActiveBlocks(BlockSet& active, Bands& bands, const Particles& particles,
                      const Layout& layout)
{
    constexpr int reach = 3;
    const int across = layout.stride.y / 8, rows = layout.cells.y;
    bands.occupied.assign(size_t(across) * size_t(rows + 2 * reach), 0);
    uint8_t* occupied = &bands.occupied[size_t(across) * reach];
    const float *x = particles.position[0].data(), *y = particles.position[1].data();
    for (int i = 0; i < particles.count; ++i) {
        uint8_t* row = occupied + ptrdiff_t(y[i]) * across;
        row[(int(x[i]) - reach) / 8] = row[(int(x[i]) + reach) / 8] = 1;
    }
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
