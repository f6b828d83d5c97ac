// Body forces on a row of a grid. Highway includes this file once for each instruction set.
#if defined(TW_FORCES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_FORCES_INL_H
#undef TW_FORCES_INL_H
#else
#define TW_FORCES_INL_H
#endif

#include "core/base/float8-inl.h"
#include "core/sim/primitives.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {

/// What a kick and the pulls add along `axis`, in m/s, at eight points `step` apart along x.
HWY_API Float8 kickAlongRow(const Kick& kick, const std::vector<Pull>& pulls, Vec3 first,
                            float step, int axis)
{
    const Float8 x = laneNumbers() * step + first.x;
    const Vec3 slope = kick.change.gradient.row(axis);
    Float8 change
        = x * slope.x + (kick.change.atOrigin[axis] + first.y * slope.y + first.z * slope.z);
    for (const Pull& pull : pulls) {
        const Vec3 toward = pull.position - first;
        const Float8 dx = pull.position.x - x;
        const float rest
            = toward.y * toward.y + toward.z * toward.z + pull.softness * pull.softness;
        const Float8 along = axis == 0 ? dx : Float8(toward[axis]);
        change = change + along * (pull.strength * kick.dt) / sqrt(dx * dx + rest);
    }
    return change;
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
