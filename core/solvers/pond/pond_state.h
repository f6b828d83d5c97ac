#pragma once

#include "core/base/floats.h"
#include "core/sim/arrears.h"
#include "core/sim/relaxation_zones.h"

namespace tw::pond {

struct Settings {
    GridBox box;
    float viscosity = 0; ///< m²/s
    float friction = 0; ///< Manning's coefficient.
    float soak = 0; ///< m/s
    bool sleeps = true, disperses = true;
};

/// Where the columns lie in memory: in whole tiles, within a border that is all wall.
struct Columns {
    static constexpr int tileWidth = 64, tileDepth = 16;

    explicit Columns(const GridBox& domain)
        : box(domain)
        , tilesAcross((box.cells.x + tileWidth - 1) / tileWidth)
        , tilesDeep((box.cells.z + tileDepth - 1) / tileDepth)
        , pitch(tilesAcross * tileWidth + 16)
    {
    }

    size_t size() const { return size_t(pitch) * size_t(tilesDeep * tileDepth + 4) + 16; }
    int index(Int3 column) const { return 8 + column.x + pitch * (column.z + 2); }
    bool contains(int index) const
    {
        return box.cells.contains({index % pitch - 8, 0, index / pitch - 2});
    }
    /// The middle of a column, on the floor.
    Vec3 floorOf(int index) const
    {
        const Int3 column{index % pitch - 8, 0, index / pitch - 2};
        return box.toMetres(column.toVec3() + Vec3{0.5f, 0, 0.5f});
    }
    int tileOf(int index) const
    {
        return (index % pitch - 8) / tileWidth + tilesAcross * ((index / pitch - 2) / tileDepth);
    }
    Int3 cornerOf(int tile) const
    {
        return {tile % tilesAcross * tileWidth, 0, tile / tilesAcross * tileDepth};
    }
    Int3 under(Vec3 point) const { return box.cellAt(point); }

    /// Calls visit(index, its middle on the floor) for the columns that `area` lies over.
    template <class Visit>
    void forEachUnder(Bounds area, Visit visit) const
    {
        area.low.y = area.high.y = box.bounds().middle().y;
        box.forCellsIn(area, [&](Int3 column) {
            visit(index(column), box.toMetres(column.toVec3() + Vec3{0.5f, 0, 0.5f}));
        });
    }

    GridBox box;
    int tilesAcross, tilesDeep, pitch;
};

/// What a substep changes, for each column.
struct Water {
    explicit Water(size_t size)
        : depth(size)
        , flow{depth, depth}
        , foam(depth)
    {
    }

    Floats depth; ///< Metres.
    std::array<Floats, 2> flow; ///< m/s along x and z.
    Floats foam; ///< From 0 to 1.
};

struct Tile {
    /// The sum of the fastest signals along x and z, in m/s. It is 0 if the tile is dry.
    float signalSpeed = 0;
    float topSpeed = 0;
    float churn = 0; ///< Foam times depth times the square of the speed, summed.
    float calmSeconds = 0;

    void validate(Validator& validator) const
    {
        validator.amount(signalSpeed);
        validator.check(topSpeed, calmSeconds);
    }
};

/// The solids in one column, in metres from the domain's floor.
struct SolidColumn {
    /// Its middle is under a solid that does not reach the bed.
    bool isRoofed() const { return share >= 0.5f && raise == base; }
    /// Metres of solid between the ground and a level, on average over the column.
    float solidBelow(float level, float ground) const
    {
        return std::clamp(level - ground, 0.0f, base)
               + share * std::max(std::min(level, top) - std::max(under, ground + base), 0.0f);
    }
    bool operator==(const SolidColumn&) const = default;

    int32_t index = 0;
    float raise = 0; ///< Of the bed over the ground.
    float base = 0; ///< The same without the last solid, which the rest describe.
    float under = 0, top = 0;
    float share = 0; ///< Of the column's area.
};

/// All that a checkpoint needs.
struct State {
    /// What a body under water adds to the bed of a column, so that the water has to make way.
    struct Lift {
        int32_t index;
        float height;

        void validate(Validator& validator) const { validator.check(height); }
    };

    /// A column is either all solid or all open. The difference from what its solids really leave
    /// is kept here, so that they displace water smoothly and lose none.
    struct Pocket {
        SolidColumn cover;
        float water = 0; ///< Metres of depth that the column really has more than it seems to.
        float due = 0; ///< What that should be. The rest is on its way to or from the open water.
        float depth = 0; ///< Of the water there when its solids last changed.

        void validate(Validator& validator) const
        {
            validator.check(cover.raise, cover.base, cover.under, cover.top, cover.share, water,
                            due, depth);
            validator.require(cover.base >= 0);
        }
    };

    explicit State(const Columns& columns)
        : water(columns.size())
        , wetAt(columns.size(), -1e4f)
        , broken(columns.size())
        , tiles(size_t(columns.tilesAcross) * size_t(columns.tilesDeep))
    {
    }

    /// Call after changing a column's water from outside a substep.
    void disturb(const Columns& columns, int index, float gravity)
    {
        Tile& tile = tiles[size_t(columns.tileOf(index))];
        tile.calmSeconds = 0;
        tile.signalSpeed = std::max(tile.signalSpeed,
                                    std::abs(water.flow[0][index]) + std::abs(water.flow[1][index])
                                        + 2 * std::sqrt(gravity * water.depth[index]));
    }

    Water water;
    Floats wetAt; ///< When each column's ground was last wet, unless it still is.
    Floats broken; ///< 1 at a bore, and falling once that has passed.
    std::vector<Tile> tiles;
    RelaxationZones::Drift drift{};
    std::vector<Lift> lifts;
    std::vector<Pocket> pockets; ///< In the order of the columns.
    uint32_t hasMetSolids = 0; ///< Until it has, they were there before the water.
    uint32_t hasRun = 0; ///< Likewise for bodies.
    std::vector<SprayDrop> spray;
    Arrears arrears; ///< In drops, or in the least steps of depth.
    uint32_t created = 0; ///< Drops so far, which is also the next id.
    double time = 0;

    uint64_t worldDigest = 0; ///< Of the bed and the forces. A change wakes everything.
    Sounds sounds; ///< Kept so that a restored frame has them too.
};

} // namespace tw::pond
