#pragma once

#include "core/colliders/collider_set.h"
#include "core/numerics/layout.h"

namespace tw {

/// The colliders' signed distance, in cells, wherever cutting a 3D grid needs it.
struct DistanceSamples {
    static constexpr float cornerReach = 1.5f, octantReach = 0.5f;

    /// It fills `centreDistances` and `centreOwners`, which must outlive it.
    DistanceSamples(const Layout& gridLayout, Floats& centreDistances,
                    Staggered<int32_t>& centreOwners);

    /// Makes some nodes far from any collider. Until then, only their `centres` are.
    void clear(int first, int count);
    /// Samples one block. Returns false if it is as far from any surface as it was before.
    bool update(const ColliderSet& colliders, const Block& block);

    /// At the middle of an eighth of a cell, up to `octantReach`.
    float octant(int cell, int corner) const
    {
        return float(m_octants[size_t(cell)][size_t(corner)]) * (octantReach / steps);
    }
    static Vec3 octantOffset(int corner) { return cubeCorner(corner) * 0.5f - Vec3::all(0.25f); }

    const Layout& layout;
    Floats& centres; ///< Up to ColliderSet::reach, either way.
    Staggered<int32_t>& owners;
    Floats corners; ///< At each cell's low corner, up to `cornerReach`.

private:
    static constexpr int steps = 124; ///< So that a quarter of a cell is a whole number of them.

    Staggered<std::array<int8_t, 8>> m_octants;
};

} // namespace tw
