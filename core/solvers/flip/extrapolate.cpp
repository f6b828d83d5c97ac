#include "core/solvers/flip/extrapolate.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/extrapolate.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

struct Grown {
    Float8 value;
    Mask8 known;
};

// A face keeps its value if `known` is positive there, and else takes its known neighbours' mean.
HWY_INLINE Grown grow(const float* values, const float* known, const CutCells3D& cut, int axis,
                      int i)
{
    const Int3 stride = cut.layout.stride;
    const Float8 own = load(values + i);
    const Mask8 knownHere = load(known + i) > 0;
    if (!any(load(known + i) < 1e-6f))
        return {own, knownHere};
    Float8 sum = 0, count = 0;
    HWY_UNROLL(3)
    for (int across = 0; across < 3; ++across) {
        HWY_UNROLL(2)
        for (const int other : {i - stride[across], i + stride[across]}) {
            Mask8 usable = load(known + other) > 0;
            if (across != axis && cut.thinWalls.anySplit()) {
                const float* between = &cut.fixed[across][std::max(i, other)];
                usable = usable & (load(between) + load(between - stride[axis]) < 1);
            }
            sum = sum + keepIf(usable, load(values + other));
            count = count + keepIf(usable, 1);
        }
    }
    const Mask8 reached = (count > 0) & (load(&cut.fixed[axis][i]) < 1);
    return {select(knownHere, own, select(reached, sum / max(count, 1), own)), knownHere | reached};
}

} // namespace

void spreadVelocity(MacGrid& grid, const CutCells3D& cut)
{
    float *spread = grid.spread.data(), *spreadKnown = grid.spreadKnown.data();
    for (int axis = 0; axis < 3; ++axis) {
        float* velocity = grid.velocity[axis].data();
        forBlocks(grid.active,
                  [=, &cut, inverseTheta = grid.inverseTheta[axis].data()](const Block& block) {
                      const Grown layer = grow(velocity, inverseTheta, cut, axis, block.index);
                      store(spread + block.index, layer.value);
                      store(spreadKnown + block.index, keepIf(layer.known, 1));
                  });
        forBlocks(grid.active, [=, &cut](const Block& block) {
            const int i = block.index;
            const Grown layer = grow(spread, spreadKnown, cut, axis, i);
            store(velocity + i, select(load(&cut.fixed[axis][i]) > 0, load(&cut.solidFlux[axis][i]),
                                       layer.value));
        });
    }
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(spreadVelocity);

void extrapolate(MacGrid& grid, const CutCells3D& cut)
{
    HWY_DYNAMIC_DISPATCH(spreadVelocity)(grid, cut);

    const Int3 stride = grid.layout.stride;
    for (const CutCells3D::SlidingFace& face : cut.slidingFaces) {
        if (!grid.active.contains(face.index))
            continue;
        Vec3 water;
        for (int axis = 0; axis < 3; ++axis) {
            const float* v = &grid.velocity[axis][face.index];
            const int back = -stride[face.axis], up = stride[axis];
            water[axis] = axis == face.axis ? v[0] : (v[0] + v[up] + v[back] + v[back + up]) / 4;
        }
        // Only water that the pressure solve has held to the solid cannot leave it.
        const float outward = dot(water - face.velocity, face.normal);
        if (outward < 0
            || std::max(grid.immersion[face.index], grid.immersion[face.index - stride[face.axis]])
                   > surfaceImmersion)
            grid.velocity[face.axis][face.index] -= face.normal[face.axis] * outward;
    }
}

} // namespace tw::flip
#endif
