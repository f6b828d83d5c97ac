#include "core/solvers/flip/forces.h"

#include "core/solvers/flip/coverage.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/forces.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void rotate(Particles& particles, const Mat3& turn)
{
    for (int i = 0; i < particles.count; i += 8) {
        const Float8 u = load(&particles.velocity[0][i]), v = load(&particles.velocity[1][i]),
                     w = load(&particles.velocity[2][i]);
        for (int axis = 0; axis < 3; ++axis)
            store(&particles.velocity[axis][i],
                  u * turn.x[axis] + v * turn.y[axis] + w * turn.z[axis]);
    }
}

void applyFields(MacGrid& grid, const SolidGrid& solids, const std::vector<Pull>& pulls,
                 const Kick& kick)
{
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 change
                = kickAlongRow(kick, pulls, solids.box.toMetres(faceCentre(block.at, axis)),
                               solids.box.cell, axis);
            store(&grid.kick[axis][i], change);
            store(&grid.velocity[axis][i], load(&grid.before[axis][i]) + change);
        }
    });
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(rotate);
HWY_EXPORT(applyFields);

void turnVelocities(Particles& particles, Vec3 spin, float seconds)
{
    if (spin != Vec3{})
        HWY_DYNAMIC_DISPATCH(rotate)(particles, Mat3::fromTurn(spin * (-2 * seconds)));
}

void accelerate(MacGrid& grid, const SolidGrid& solids, const StepInputs& inputs, const Kick& kick)
{
    HWY_DYNAMIC_DISPATCH(applyFields)(grid, solids, inputs.pulls, kick);

    const auto add = [&](int node, int axis, float change) {
        grid.kick[axis][node] += change;
        grid.velocity[axis][node] += change;
    };
    for (const Push& push : inputs.pushes) {
        Coverage(push.region, solids.box)
            .forFaces(grid, [&](int node, int axis, Vec3, float share) {
                add(node, axis, push.acceleration[axis] * kick.seconds * share);
            });
    }
    for (const Stir& stir : inputs.stirs) {
        const Vec3 velocity = (stir.to - stir.from) / inputs.seconds;
        solids.box.forCellsIn(stir.bounds().grown(solids.box.cell), [&](Int3 cell) {
            const int node = grid.layout.index(cell);
            for (int axis = 0; axis < 3 && grid.active.contains(node); ++axis)
                add(node, axis,
                    (velocity[axis] - grid.velocity[axis][node])
                        * stir.gripAt(solids.box.toMetres(faceCentre(cell, axis))));
        });
    }
    for (const Source& source : inputs.sources) {
        Coverage(source.region, solids.box)
            .forFaces(grid, [&](int node, int axis, Vec3 centre, float share) {
                if (share > 0.499f)
                    add(node, axis, source.velocityAt(centre)[axis] - grid.velocity[axis][node]);
            });
    }
}

} // namespace tw::flip
#endif
