#pragma once

#include "core/render/stage.h"

namespace tw::render {

/// A domain's water and solids, smoothed on to a grid about as fine as its particles. The surface,
/// the strokes and the shading of solids are all read from it.
class WaterVolume {
public:
    using Field = std::vector<float>;

    /// The water's surface is where `density` has this value.
    static constexpr float surfaceLevel = 0.46f;

    /// One that becomes a 3D texture keeps to the size that any OpenGL allows.
    explicit WaterVolume(bool forTexture = true)
        : m_forTexture(forTexture)
    {
    }

    /// Returns whether anything has changed. `water` may be null.
    bool update(const Stage& stage, const GridBox& domain, const DomainFrame* water);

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

    /// For each node: how shut in by solids, how damp, its density, and its depth in quarters of
    /// the stage's size.
    std::vector<Rgba> texels(const CellLayer* cells, float stageSize) const;

    Bounds bounds;
    Int3 nodes;
    Vec3 step; ///< Metres between nodes.
    Field density; ///< 1 under water, and carried on a little way into solids.
    Field speed; ///< m/s
    Field depth; ///< Metres of water overhead.
    Field sunlight; ///< From 0 to 1, with soft edges.
    /// 1, but falling to 0 at walls too thin for the grid. Water is held back from those, or it
    /// would show on their dry side.
    Field allowed;

private:
    void blur(Field& field, int times);
    void placeSolids(const Scenery& scenery);
    void shine(const Stage& stage);
    void gather(const PointLayer& points);
    void sumToward(Vec3 direction, const Field& amount, Field& sum) const;

    Field m_open, m_enclosed, m_spare;
    bool m_forTexture;
    bool m_flat = false; ///< A slice, whose two layers of nodes are alike.
    uint64_t m_solidsDigest = 0;
    std::shared_ptr<const PointLayer> m_points;
    Vec3 m_up, m_sun;
};

} // namespace tw::render
