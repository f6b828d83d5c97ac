#include "core/solvers/mpm/forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/forces.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void applyFields(Grid& grid, const Plane& plane, const std::vector<Pull>& pulls, const Kick& kick)
{
    const Lattice corners = plane.corners();
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis) {
            const Vec3 face = Plane::faceOf(block.at.x, block.at.y, axis);
            store(&grid.velocity[axis][block.index],
                  load(&grid.before[axis][block.index]) + load(&grid.elastic[axis][block.index])
                      + kickAlongRow(kick, pulls, corners.toMetres(face.x, face.y), corners.step,
                                     axis));
        }
    });
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {

HWY_EXPORT(applyFields);

void turnVelocities(Particles& particles, float spin, float seconds)
{
    if (spin == 0)
        return;
    const Mat3 turn = Mat3::fromTurn({0, 0, -2 * spin * seconds});
    for (int i = 0; i < particles.count; ++i)
        particles.setPair(Particles::U, i, turn * particles.pair(Particles::U, i));
}

void accelerate(Grid& grid, const Floats& head, const Plane& plane, SliceCache& slices,
                const StepInputs& inputs, const Kick& kick)
{
    HWY_DYNAMIC_DISPATCH(applyFields)(grid, plane, inputs.pulls, kick);
    for (const Push& push : inputs.pushes)
        plane.forFacesOf(slices.of(push.region), [&](int i, int axis, Vec3, float share) {
            if (grid.active.contains(i))
                grid.velocity[axis][i] += push.acceleration[axis] * kick.seconds * share;
        });
    for (const Source& source : inputs.sources)
        plane.forFacesOf(slices.of(source.region), [&](int i, int axis, Vec3 middle, float share) {
            if (!grid.active.contains(i) || share < 0.499f)
                return;
            // Deep in a liquid it keeps its weight, or pressure would drive it up like a bubble.
            const Vec3 point = plane.toMetres(middle), fall = kick.change.at(point);
            const float sunk = saturate(head[i] * kick.seconds / (3 * length(fall) + 1e-9f));
            grid.velocity[axis][i] = source.velocityAt(point, true)[axis] + sunk * fall[axis];
        });
    for (const Stir& stir : inputs.stirs)
        plane.forFacesOf(stir, [&](int i, int axis, Vec3 middle, float grip) {
            // It also draws inward, so that a handful does not run out between the fingers.
            const Vec3 wanted = (stir.to - stir.from) / inputs.seconds
                                + (mix(stir.from, stir.to, 0.5f) - middle) * (8 * (1 - grip));
            if (grid.active.contains(i))
                grid.velocity[axis][i] = mix(grid.velocity[axis][i], wanted[axis], grip);
        });
}

} // namespace tw::mpm
#endif
