#pragma once

#include "core/sim/scenery.h"
#include "core/surface/field_grid.h"

namespace tw {

/// The solids and the sides of a domain, as its water's surface meets them. Only what lies round a
/// solid that has moved is found again. Places and distances are in the domain's cells.
class SolidField {
public:
    /// No distance is known beyond this, on either side.
    static constexpr float reach = 0.9f;

    enum class Solids { All, Visible };

    /// `up` is a unit vector. Returns whether anything has changed.
    bool update(const Scenery& scenery, size_t domain, Vec3 up, Solids which = Solids::All);

    /// To the nearest solid. The domain's sides do not count.
    Trilinear::Sample distanceAt(Vec3 place) const;
    /// Its gradient by central differences, which at a node of the lattice favours neither side.
    Vec3 slopeAt(Vec3 place) const;
    /// The distance at a multiple of half a cell in the domain.
    float distanceAtNode(Int3 halves) const
    {
        return float(m_distances[m_lattice.offsetOf(halves)]) * (reach / 127);
    }
    bool isThinNear(Vec3 place) const { return thinOwnerAt(place) != 0; }
    struct Hit {
        Vec3 place, normal;
    };
    /// Where the way from `from` to `to` first meets a solid that is too thin for the lattice.
    std::optional<Hit> thinWallBetween(Vec3 from, Vec3 to) const;

    bool hasThinWalls() const;
    /// To one that is too thin for the cells, if such a one is near either place.
    float distanceToThinWall(Vec3 place, Vec3 beside) const;

    FieldGrid grid;
    uint64_t digest = 0; ///< Of the grid and the solids.
    /// The share of each node that the solids take, through the particles' kernel. It is above 0
    /// wherever a thin one is near.
    Floats solid;
    Floats open; ///< The share that neither they nor the sides take.
    /// What is added to the water's share, so that the surface is where the sum is a half. A wall
    /// counts by half, which keeps the surface level up to it. A floor counts in full, so that a
    /// film on it has its true thickness, however thin.
    Floats backing;

private:
    struct Known {
        Region region;
        uint64_t digest = 0;
        CellBox tiles;
    };

    std::vector<Known> solidsOf(const Scenery& scenery, const Domain& domain, Solids which);
    uint32_t thinOwnerAt(Vec3 place) const
    {
        const Int3 cells = grid.box.cells;
        return m_thin[size_t(cells.offsetOf(Int3::floorWithin(place, {}, cells - Int3::all(1))))];
    }
    void reset(const GridBox& box);
    void sample(size_t index, Int3 tile);
    void weigh(const CellBox& nodes);
    void back(const CellBox& nodes);

    std::vector<Known> m_known;
    std::shared_ptr<Ground> m_ground; ///< Of the pond that the domain lies within.
    Vec3 m_up;
    Int3 m_lattice, m_tiles; ///< A tile is eight nodes of the lattice a side.
    std::vector<int8_t> m_distances;
    Staggered<uint32_t> m_thin; ///< For each cell, 1 + the index of a thin solid beside it, or 0.
};

} // namespace tw
