#pragma once

#include "core/surface/density_field.h"

namespace tw {

/// A liquid's surface as the zero of a function that is positive inside it, and is worked out a
/// tile at a time, only where the surface is.
///
/// The body of the liquid is where its density, through a quadratic B-spline and with the solids'
/// backing, is over a half. That holds the volume, and is flat where the liquid is. Particles in
/// parts too thin for that add drops, threads and sheets, by the method of Zhu and Bridson (2005).
class LevelSet {
public:
    /// A tile owns this many nodes a side, and has one more before them and two after.
    static constexpr int tileNodes = 8, span = tileNodes + 3, pitch = span + 1;
    /// How fast the function changes across the surface, for each cell.
    static constexpr float steepness = 0.6f;

    struct Tile {
        static constexpr int indexOf(Int3 local)
        {
            return local.x + pitch * (local.y + span * local.z);
        }

        Int3 first; ///< The node of values[0].
        bool nearSolid;
        std::array<float, size_t(pitch) * span * span> values; ///< Solids have not been cut out.
    };
    enum class Holds { Air, Liquid, Surface };

    /// The field must outlive it.
    void build(const DensityField& field, const PointLayer& points,
               const SurfaceSettings& settings);

    /// Fills `values` only if the tile may hold some of the surface, or if `always`.
    Holds sample(Int3 tile, Tile& into, bool always = false) const;

    /// In the domain's cells. Nodes run from 0 to `lastNode`, and tiles from one before that.
    Vec3 placeOf(Int3 node) const { return node.toVec3() * voxel; }
    float distanceToSolid(Int3 node) const;

    const DensityField* field = nullptr;
    int resolution = 0;
    Vec3 voxel; ///< In cells. A slice is one voxel thick.
    Int3 lastNode, tileCount;
    CellBox wetTiles; ///< All others hold air.

private:
    struct Drop {
        Vec3 place; ///< In voxels.
        float weight, radius;
    };
    /// A node's three weights along one axis.
    struct Taps {
        int first;
        std::array<float, 3> weights;
    };

    void findBody(const SurfaceSettings& settings);
    void findDrops(const PointLayer& points, float dropSize);
    void upsample(const Floats& coarse, Int3 first, float* fine) const;
    void addDrops(const std::vector<uint32_t>& drops, Tile& tile) const;
    const Taps& tapsAt(int axis, int node) const { return m_taps[size_t(axis)][size_t(node) + 2]; }

    CellBox m_nodes; ///< Of the density field, as far as the wet tiles read it.
    Floats m_body, m_film, m_fullness, m_fullest, m_spare;
    Staggered<uint8_t> m_traits;
    std::array<std::vector<Taps>, 3> m_taps;
    std::vector<Drop> m_drops;
    std::vector<std::vector<uint32_t>> m_dropsByTile; ///< Among the wet tiles.
    float m_dropReach = 0; ///< In voxels.
};

} // namespace tw
