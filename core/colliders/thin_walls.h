#pragma once

#include "core/colliders/distance_samples.h"

namespace tw {

/// The corners of its bin that a particle may exchange anything with, one bit each.
using Side = uint8_t;
constexpr Side allCorners = 0xff;

/// Keeps the two sides of a wall apart, however thin it is.
///
/// Each cell that is not wholly solid has an anchor: its centre or, where that is buried, its most
/// open point. A face is closed when the way between its two anchors meets a solid. A bin whose
/// corners then fall into several groups is split, and its particles belong to the group of the
/// nearest anchor that they can see.
class ThinWalls {
public:
    explicit ThinWalls(const Layout& layout);

    /// Opens some cells, which all start closed.
    void clear(int first, int count) { std::fill_n(&m_anchors[first], count, Anchor{0, 255}); }

    // These bring one cell or bin up to date, in this order, each from its neighbours' last stage.
    /// Returns whether the cell is open.
    bool placeAnchor(const ColliderSet& colliders, const DistanceSamples& samples, Int3 at,
                     int cell);
    void findSeam(int cell);
    /// Notes whether a thin wall closes one of the cell's low faces.
    void noteBlocked(int cell, bool blocked) { m_troubled[size_t(cell)] = blocked || isSeam(cell); }
    /// For a block of bins. Returns by how much the number of split ones has grown.
    int findSplits(const FaceField& fixed, const Block& block);
    void countSplits(int more) { m_splitCount += more; }

    bool isOpen(int cell) const { return m_anchors[size_t(cell)].clearance > 0; }
    /// A closed cell with open ones on both sides, which would carry momentum across.
    bool isSeam(int cell) const { return m_seams[size_t(cell)] != 0; }
    bool isSplit(int bin) const { return m_splits[size_t(bin)] != 0; }
    /// Whether any of the eight bins that a cell lies in is.
    bool isNearSplit(int cell) const
    {
        const uint8_t* bins = &m_splits[size_t(cell)];
        const int y = m_layout.stride.y, z = m_layout.stride.z;
        return (bins[0] | bins[-1] | bins[-y] | bins[-y - 1] | bins[-z] | bins[-z - 1]
                | bins[-y - z] | bins[-y - z - 1])
               != 0;
    }
    bool anySplit() const { return m_splitCount > 0; }
    bool hugsSolid(int cell) const { return m_anchors[size_t(cell)].choice != 0; }
    ColliderSet::Ball anchor(Int3 cell) const
    {
        const Anchor found = m_anchors[size_t(m_layout.index(cell))];
        return {centreOf(cell) + anchorOffset(found.choice), float(found.clearance) * (1.0f / 255)};
    }

    Side sideOf(const ColliderSet& colliders, const ColliderSet::Ball& point) const
    {
        const Int3 bin = m_layout.binOf(point.centre);
        return isSplit(m_layout.index(bin)) ? sideIn(colliders, bin, point) : allCorners;
    }
    /// For a bin that is split.
    Side sideIn(const ColliderSet& colliders, Int3 bin, const ColliderSet::Ball& point) const;

private:
    struct Anchor {
        uint8_t choice = 0;
        uint8_t clearance = 0; ///< 255 is a cell or more, and 0 is for a closed cell.
    };

    /// 0 is the centre, 1 to 8 are halfway to the corners, and 9 to 16 are almost at them.
    static Vec3 anchorOffset(int choice)
    {
        return choice == 0 ? Vec3{}
                           : (cubeCorner((choice - 1) & 7) - Vec3::all(0.5f))
                                 * (choice <= 8 ? 0.5f : 0.98f);
    }

    int findSplit(const FaceField& fixed, int bin);

    Layout m_layout;
    Staggered<Anchor> m_anchors;
    Staggered<uint8_t> m_seams, m_troubled, m_splits;
    Staggered<std::array<Side, 8>> m_groups; ///< For each corner of a bin, those joined to it.
    int m_splitCount = 0;
};

namespace detail {

template <class Visit>
void visitNormalised(const Layout& layout, Int3 base, Vec3 t, Side visible, Visit visit)
{
    if (visible == allCorners) {
        const int first = layout.index(base);
#pragma GCC unroll 8
        for (int corner = 0; corner < 8; ++corner)
            if (const float weight = cornerWeight(corner, t); weight > 0)
                visit(first + layout.cornerOffset(corner), weight);
        return;
    }
    // The small extra keeps a particle in touch with its side even when it is level with hidden
    // nodes.
    float weights[8], total = 0;
    for (int corner = 0; corner < 8; ++corner) {
        weights[corner] = ((visible >> corner) & 1) != 0 ? cornerWeight(corner, t) + 1e-6f : 0;
        total += weights[corner];
    }
    for (int corner = 0; corner < 8; ++corner)
        if (weights[corner] > 0)
            visit(layout.index(base) + layout.cornerOffset(corner), weights[corner] / total);
}

} // namespace detail

/// Calls visit(node, weight) for the cell centres about `point` that are on its side.
template <class Visit>
void forVisibleCentres(const Layout& layout, Vec3 point, Side side, Visit visit)
{
    const Int3 bin = layout.binOf(point);
    detail::visitNormalised(layout, bin, layout.amongCentres(point) - bin.toVec3(), side, visit);
}

/// The same for the faces normal to `axis`. A face is visible if a cell beside it is.
template <class Visit>
void forVisibleFaces(const Layout& layout, Vec3 point, Side side, int axis, Visit visit)
{
    Vec3 place = layout.amongCentres(point);
    place[axis] = point[axis];
    const Int3 base = layout.cellOf(place);
    const int shift = base[axis] - layout.binOf(point)[axis], bit = 1 << axis;
    Side faces = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const int face = shift + ((corner & bit) != 0 ? 1 : 0); // 0 to 2, from the bin's low side.
        const int cells
            = (face < 2 ? 1 << (corner & ~bit) : 0) | (face > 0 ? 1 << (corner | bit) : 0);
        if ((side & cells) != 0)
            faces |= Side(1 << corner);
    }
    detail::visitNormalised(layout, base, place - base.toVec3(), faces, visit);
}

} // namespace tw
