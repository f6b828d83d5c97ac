#include "core/solvers/mpm/viscosity.h"

#include "core/numerics/pcg.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/viscosity.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr int mostIterations = 300;

// The viscous force against `field` and its inertia, on the faces of a block.
HWY_INLINE void resist(Float8* result, const FaceField& field, const ViscosityScratch& scratch,
                       int i, Int3 stride)
{
    const auto shear = [&](int corner) {
        return load(&scratch.shearing[corner])
               * ((load(&field[0][corner]) - load(&field[0][corner - stride.y]))
                  + (load(&field[1][corner]) - load(&field[1][corner - 1])));
    };
    const Float8 ownShear = shear(i);
    HWY_UNROLL(2)
    for (int axis = 0; axis < 2; ++axis) {
        const int step = stride[axis];
        const Float8 own = load(&field[axis][i]);
        result[axis]
            = own * load(&scratch.inertia[axis][i]) + (ownShear - shear(i + stride[1 - axis]))
              + (own - load(&field[axis][i - step])) * load(&scratch.stretching[axis][i - step])
              + (own - load(&field[axis][i + step])) * load(&scratch.stretching[axis][i]);
    }
}

void assemble(ViscosityScratch& scratch, const Grid& grid, const CutCells2D& walls, float amount)
{
    const Int3 stride = grid.layout.stride;
    // Each term has the least viscosity of its faces, so it fades out with the liquid.
    const auto thickness = [&](int axis, int i) {
        return keepIf((load(&walls.open[axis][i]) > 0) & (load(&grid.weight[axis][i]) > 1e-3f),
                      load(&grid.viscosity[axis][i]) * amount);
    };
    forBlocks(grid.active, [&, stride](const Block& block) {
        const int i = block.index;
        store(&scratch.shearing[i], min(min(thickness(0, i), thickness(0, i - stride.y)),
                                        min(thickness(1, i), thickness(1, i - 1))));
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const int along = stride[axis], across = stride[1 - axis];
            const Float8 own = thickness(axis, i);
            store(&scratch.stretching[axis][i], min(own, thickness(axis, i + along)) * 2);
            Float8 grip = 0, drag = 0;
            HWY_UNROLL(4)
            for (const int other : {-along, along, -across, across}) {
                const int corner = i + (other == -across ? 0 : other);
                const Float8 pull = keepIf(load(&walls.open[axis][i + other]) < 1e-6f,
                                           own * load(&walls.grips[corner]) * 2);
                grip = grip + pull;
                drag = drag + pull * load(&walls.surfaceVelocity[axis][corner]);
            }
            const Float8 mass = load(&grid.faceMass[axis][i]);
            store(&scratch.inertia[axis][i], mass + grip);
            store(&scratch.residual[axis][i], mass * load(&grid.velocity[axis][i]) + drag);
        }
    });
}

} // namespace

void thicken(Grid& grid, const CutCells2D& walls, ViscosityScratch& scratch, float amount)
{
    assemble(scratch, grid, walls, amount);
    const Int3 stride = grid.layout.stride;
    double rz = sumOverBlocks(grid.active, [&, stride](const Block& block) {
        const int i = block.index;
        Float8 force[2], sum = 0;
        resist(force, grid.velocity, scratch, i, stride);
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 diagonal = load(&scratch.inertia[axis][i]) + load(&scratch.shearing[i])
                                    + load(&scratch.shearing[i + stride[1 - axis]])
                                    + load(&scratch.stretching[axis][i])
                                    + load(&scratch.stretching[axis][i - stride[axis]]);
            const Float8 inverse = keepIf(diagonal > 1e-4f, ratioOrZero(1, diagonal)),
                         residual = load(&scratch.residual[axis][i]) - force[axis];
            store(&scratch.inverse[axis][i], inverse);
            store(&scratch.residual[axis][i], residual);
            store(&scratch.direction[axis][i], 0);
            sum = sum + residual * residual * inverse;
        }
        return sum;
    });

    // PCG with Jacobi's preconditioner.
    const auto multiply = [&](float beta) {
        forBlocks(grid.active, [&, beta](const Block& block) {
            const int i = block.index;
            for (int axis = 0; axis < 2; ++axis)
                store(&scratch.direction[axis][i],
                      load(&scratch.residual[axis][i]) * load(&scratch.inverse[axis][i])
                          + load(&scratch.direction[axis][i]) * beta);
        });
        return sumOverBlocks(grid.active, [&, stride](const Block& block) {
            const int i = block.index;
            Float8 force[2];
            resist(force, scratch.direction, scratch, i, stride);
            store(&scratch.product[0][i], force[0]);
            store(&scratch.product[1][i], force[1]);
            return force[0] * load(&scratch.direction[0][i])
                   + force[1] * load(&scratch.direction[1][i]);
        });
    };
    const auto descend = [&](float alpha) {
        return rz = sumOverBlocks(grid.active, [&, alpha](const Block& block) {
                   const int i = block.index;
                   Float8 sum = 0;
                   for (int axis = 0; axis < 2; ++axis) {
                       addTo(&grid.velocity[axis][i], load(&scratch.direction[axis][i]) * alpha);
                       const Float8 residual = flushed(load(&scratch.residual[axis][i])
                                                       - load(&scratch.product[axis][i]) * alpha);
                       store(&scratch.residual[axis][i], residual);
                       sum = sum + residual * residual * load(&scratch.inverse[axis][i]);
                   }
                   return sum;
               });
    };
    pcg({[&] { return rz; }, multiply, descend}, std::max(rz * 1e-5, 1e-24), mostIterations);
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {

HWY_EXPORT(thicken);

void applyViscosity(Grid& grid, const CutCells2D& walls, ViscosityScratch& scratch, float amount)
{
    HWY_DYNAMIC_DISPATCH(thicken)(grid, walls, scratch, amount);
}

} // namespace tw::mpm
#endif
