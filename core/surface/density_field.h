#pragma once

#include "core/sim/scenery.h"
#include "core/sim/standard_layers.h"

namespace tw {

/// A domain's particles and solids, smoothed on to a grid about as fine as the particles. The
/// water's surface is a level set of it.
class DensityField {
public:
    using Field = std::vector<float>;

    /// The water's surface is where `density` has this value.
    static constexpr float surfaceLevel = 0.46f;

    /// One that becomes a 3D texture keeps to the size that any OpenGL allows.
    explicit DensityField(bool forTexture = true)
        : m_forTexture(forTexture)
    {
    }

    /// Returns whether anything has changed.
    bool update(const Scenery& scenery, const GridBox& domain, const PointLayer& points);

    Vec3 centre(Int3 node) const { return bounds.low + (node.toVec3() + Vec3::all(0.5f)) * step; }
    /// The nodes round a point. Beyond the outermost, fields are level.
    struct Corners {
        std::array<int, 8> index;
        std::array<float, 8> weight;
        Int3 low;

        float of(const Field& field) const
        {
            float sum = 0;
            for (size_t c = 0; c < 8; ++c)
                sum += field[index[c]] * weight[c];
            return sum;
        }
    };
    Corners cornersAt(Vec3 point) const;
    /// The gradient of the density, for each metre.
    Vec3 slopeAt(const Corners& corners) const;

    void blur(Field& field, int times);

    Bounds bounds;
    Int3 nodes;
    Vec3 step; ///< Metres between nodes.
    Field density; ///< 1 under water, and carried on a little way into solids.
    Field speed; ///< m/s
    Field open; ///< The share that is not solid, smoothed alike.
    /// 1, but falling to 0 at walls too thin for the grid. Water is held back from those, or it
    /// would show on their dry side.
    Field allowed;
    uint64_t solidsDigest = 0; ///< Of all that `open` and `allowed` depend on.

private:
    void placeSolids(const Scenery& scenery);
    void gather(const PointLayer& points);

    Field m_spare;
    bool m_forTexture;
    bool m_flat = false; ///< A slice, whose two layers of nodes are alike.
    uint64_t m_revision = 0; ///< Of the points.
};

} // namespace tw
