#include "core/solvers/flip/materials.h"

#include "core/base/parallel.h"
#include "core/colliders/cut_cells_3d.h"
#include "core/numerics/interpolation.h"

namespace tw::flip {
namespace {

void resizeLiquidFields(MacGrid& grid, size_t size)
{
    resizeField(grid.blend, 4 * size);
    for (int axis = 0; axis < 3; ++axis) {
        resizeField(grid.faceMass[axis], size);
        resizeField(grid.viscosity[axis], size);
    }
}

} // namespace

void weighLiquids(MacGrid& grid, const ParticleSet& particles, const Bins& bins, float viscosity)
{
    resizeLiquidFields(grid, grid.layout.size());
    forEachBlock(grid.active.list(), [&](const Block& block) {
        std::fill_n(&grid.blend[4 * size_t(block.index)], 4 * 8, 0.0f);
    });
    const int slabs = int(bins.slabs.size());
    for (const int parity : {0, 1})
        parallelFor((slabs + 1 - parity) / 2, [&](int task) {
            const Bins::Slab& slab = bins.slabs[2 * task + parity];
            for (int i = slab.begin; i < slab.begin + slab.count; ++i) {
                const Liquid& liquid = particles.liquidOf(i);
                const float density = liquid.density / waterDensity,
                            thickness = density * (liquid.viscosity + viscosity);
                Trilinear(grid.layout, particles.positionOf(i))
                    .addToFours(grid.blend, Float4{1, density, thickness, 0});
            }
        });
    forEachBlock(grid.active.list(), [&](const Block& block) {
        for (int axis = 0; axis < 3; ++axis)
            for (int i = block.index; i < block.index + 8; ++i) {
                const float *here = &grid.blend[4 * size_t(i)],
                            *before = here - 4 * ptrdiff_t(grid.layout.stride[axis]);
                const float share = grid.weight[axis][i] / std::max(here[0] + before[0], 1e-12f);
                grid.faceMass[axis][i] = (here[1] + before[1]) * share;
                grid.viscosity[axis][i] = (here[2] + before[2]) * share;
            }
    });
}

void forgetLiquids(MacGrid& grid)
{
    resizeLiquidFields(grid, 0);
}

void settle(ParticleSet& particles, const MacGrid& grid, Vec3 settling)
{
    constexpr int chunk = 4096;
    const Vec3 down = normalized(settling);
    parallelFor((particles.count + chunk - 1) / chunk, [&](int task) {
        for (int i = task * chunk; i < std::min(particles.count, (task + 1) * chunk); ++i) {
            const auto excessOver = [&](Vec3 way) {
                const float* sums = &grid.blend[4
                                                * size_t(grid.layout.index(grid.layout.cellOf(
                                                    particles.positionOf(i) + way)))];
                return sums[0] > 0
                           ? particles.liquidOf(i).density / waterDensity * sums[0] / sums[1] - 1
                           : 0;
            };
            // Against what lies ahead of it, or layers that have parted would be drawn apart.
            const float excess
                = std::max(excessOver(down), 0.0f) + std::min(excessOver(-down), 0.0f);
            for (int axis = 0; axis < 3 && std::abs(excess) > 1e-4f; ++axis)
                particles.moved[axis][i] = std::clamp(
                    particles.moved[axis][i] + std::clamp(excess, -0.3f, 0.3f) * settling[axis],
                    CutCells3D::leastGap, float(grid.layout.cells[axis]) - CutCells3D::leastGap);
        }
    });
}

} // namespace tw::flip
