// Highway includes this file once for each instruction set.
#if defined(TW_MPM_STENCIL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_MPM_STENCIL_INL_H
#undef TW_MPM_STENCIL_INL_H
#else
#define TW_MPM_STENCIL_INL_H
#endif

#include "core/base/float8-inl.h"
#include "core/numerics/layout.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

/// The 3 by 3 faces across one axis that are nearest to each of eight particles, with the weights
/// of quadratic B-splines.
struct Stencil {
    HWY_INLINE Stencil(const Layout& layout, int axis, Float8 placeX, Float8 placeY,
                       int floatsPerNode)
        : pitch(layout.stride.y * floatsPerNode)
    {
        x = axis == 0 ? placeX : placeX - 0.5f;
        y = axis == 0 ? placeY - 0.5f : placeY;
        const Int8 column = truncate(x - 0.5f), row = truncate(y - 0.5f);
        store(offsets, (column + row * layout.stride.y + layout.index(0, 0)) * floatsPerNode);
        x = x - toFloat(column) - 1;
        y = y - toFloat(row) - 1;
        weigh(across, x);
        weigh(up, y);
    }

    ptrdiff_t pitch;
    int32_t offsets[8]; ///< Of the lowest face.
    Float8 x, y; ///< Cells from the middle face to the particle.
    Float8 across[3], up[3];

private:
    HWY_INLINE static void weigh(Float8* weights, Float8 offset)
    {
        weights[0] = (0.5f - offset) * (0.5f - offset) * 0.5f;
        weights[1] = 0.75f - offset * offset;
        weights[2] = (0.5f + offset) * (0.5f + offset) * 0.5f;
    }
};

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
