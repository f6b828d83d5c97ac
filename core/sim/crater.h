#pragma once

#include "core/base/noise.h"
#include "core/sim/ground.h"
#include "core/sim/validator.h"

namespace tw {

/// The bowl that a blast digs.
struct Crater {
    static constexpr float widest = 1.3f; ///< The reach at which torn ground ends.

    Vec3 position;
    float radius = 0, depth = 0;

    void validate(Validator& validator) const
    {
        validator.check(position, depth);
        validator.require(radius >= 1e-4f && radius <= 1e4f && depth >= 0);
    }

    /// In radii from its middle, as seen from above.
    float reachOf(Vec3 point) const
    {
        return length(point.x - position.x, point.z - position.z) / radius;
    }
    float depthAt(Vec3 point) const
    {
        return depth * saturate(1 - reachOf(point) * reachOf(point));
    }
    /// With a ragged edge.
    float tornReachOf(Vec3 point) const
    {
        const Vec3 across = (point - position) / (4 * radius) + Vec3::all(0.5f);
        return reachOf(point) + 0.25f * noise(across.x, across.z, 24, 24, 1);
    }
    static void tear(Cover& cover, float tornReach)
    {
        const float torn = smoothStep(widest, 1.15f, tornReach);
        cover = {mix(cover.color, Vec3{0.38f, 0.29f, 0.2f} * (0.55f + 0.4f * tornReach), torn),
                 mix(cover.roughness, 1, torn)};
    }
};

} // namespace tw
