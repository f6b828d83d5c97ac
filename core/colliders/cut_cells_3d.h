#pragma once

#include "core/colliders/collider_set.h"
#include "core/colliders/cut_cells.h"
#include "core/colliders/thin_walls.h"

namespace tw {

/// Cut cells in 3D, with walls of any thinness. It sees the colliders at their start.
class CutCells3D final : public CutCells {
public:
    static constexpr float leastGap = 0.1f; ///< Its `wallMargin`.

    /// A face just inside a solid, where water may slide but not enter.
    struct SlidingFace {
        int index, axis;
        Vec3 normal, velocity;
    };
    /// One whose capacity is between 0 and 1.
    struct CutCell {
        Int3 at;
        int index;

        bool operator==(const CutCell&) const = default;
    };
    /// One of the colliders that it was cut for.
    struct Known {
        uint64_t place = 0, motion = 0; ///< Digests of where it starts, and of all of it.
        Bounds bounds{};
    };

    CutCells3D(const GridBox& domain, bool noSlipWalls);

    void provide(const CellBox& part) override;
    void update(const std::vector<Collider>& colliders, float dt) override;
    bool hasColliders() const override { return !set.empty(); }
    float distance(Vec3 place, float limit) const override;
    Vec3 normal(Vec3 place) const override;
    Vec3 velocity(Vec3 place) const override;
    std::optional<Vec3> refugeIn(Int3 cell) const override;
    Passage passage(const Waypoint& from, const Waypoint& to) const override;

    /// No collider is nearer than this. It costs one look-up.
    float leastDistance(Vec3 place) const
    {
        const Int3 cell = layout.cellOf(place);
        const float atCentre = clearance[layout.index(cell)];
        // Most water is far from every solid, and for that the furthest corner will do.
        return atCentre
               - 1.1f * (atCentre < ColliderSet::reach ? length(place - centreOf(cell)) : 0.87f);
    }

    bool noSlip;
    ColliderSet set;
    DistanceSamples samples{layout, clearance, owners};

    /// 1 on the tank's sides and on thin walls, whose velocity is `solidFlux`.
    FaceField fixed = makeFaceField(layout);
    std::vector<SlidingFace> slidingFaces;
    /// Empty where nothing grips. Otherwise 1 / the distance in cells to each no-slip wall beside
    /// a face, summed, and those walls' velocity.
    FaceField grip, gripVelocity;

    /// The open volume, with what lies behind a thin wall given to a cell on its side.
    Floats ownVolume = untouchedZeros(layout.size());
    std::vector<CutCell> cutCells; ///< By index.
    ThinWalls thinWalls{layout};

private:
    void clearRow(int y, int z);
    void cut(const std::vector<Bounds>& changed);
    void move(const std::vector<Block>& blocks);
    void choose(BlockSet& blocks, const std::vector<Bounds>& areas, int margin);

    std::vector<uint8_t> m_provided; ///< For each row of nodes, with the border's.
    std::vector<Known> m_known;
    BlockSet m_changed{layout}, m_around{layout};
};

} // namespace tw
