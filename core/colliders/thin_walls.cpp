#include "core/colliders/thin_walls.h"

namespace tw {
namespace {

// Cells. An anchor this near a surface would see little.
constexpr float leastAnchorClearance = 0.02f;

} // namespace

// 0 is the centre, 1 to 8 are halfway to the corners, and 9 to 16 are almost at them.
Vec3 ThinWalls::anchorOffset(int choice)
{
    if (choice == 0)
        return {};
    return (cubeCorner((choice - 1) % 8) - Vec3::all(0.5f)) * (choice <= 8 ? 0.5f : 0.96f);
}

void ThinWalls::placeAnchors(const ColliderSet& colliders, const Layout& layout,
                             const Floats& clearance, const CellBox& part)
{
    m_layout = layout;
    m_open.resize(layout.size());
    m_flags.resize(layout.size());
    m_anchorChoice.resize(layout.size());
    if (!colliders.empty())
        m_groups.resize(layout.size());
    part.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        m_splitCount -= isSplit(i);
        m_flags[i] = m_anchorChoice[i] = 0;
        float best = clearance[i];
        for (int choice = 1; choice <= 16 && clearance[i] > -1; ++choice) {
            if (choice % 8 == 1 && best > leastAnchorClearance)
                break;
            const float distance = colliders.distance(centreOf(cell) + anchorOffset(choice), 1);
            if (distance > best) {
                best = distance;
                m_anchorChoice[i] = uint8_t(choice);
            }
        }
        m_open[i] = best > leastAnchorClearance;
    });
    part.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        for (int axis = 0; axis < 3 && !isOpen(i); ++axis)
            if (isOpen(i - layout.stride[axis]) && isOpen(i + layout.stride[axis]))
                m_flags[i] |= Seam;
    });
}

bool ThinWalls::linked(const ColliderSet& colliders, Int3 cell, int axis, Vec3 detour) const
{
    const Int3 other = cell - Int3::unit(axis);
    const Vec3 from = anchor(other), to = anchor(cell);
    if (colliders.sees(from, to))
        return true;
    // Anchors that hug a rounded solid miss each other over its bulge, though water gets round.
    const bool hugging = from != centreOf(other) || to != centreOf(cell);
    return hugging && colliders.distance(detour, 1) > 0 && colliders.sees(from, detour)
           && colliders.sees(detour, to);
}

void ThinWalls::findSplitBins(const FaceField& fixed, const Floats& clearance, const CellBox& part)
{
    part.forEach([&](Int3 bin) {
        const int base = m_layout.index(bin);
        if (clearance[base] > 2 || clearance[base] < -3)
            return;
        std::array<Side, 8> groups{};
        Side open = 0;
        bool seam = false;
        for (int corner = 0; corner < 8; ++corner) {
            const int node = base + m_layout.cornerOffset(corner);
            seam |= isSeam(node);
            if (!isOpen(node))
                continue;
            Side group = Side(1 << corner);
            open |= group;
            for (int axis = 0; axis < 3; ++axis)
                if (((corner >> axis) & 1) != 0 && fixed[axis][node] == 0)
                    group |= groups[corner ^ (1 << axis)];
            for (int member = 0; member <= corner; ++member)
                if (((group >> member) & 1) != 0)
                    groups[member] = group;
        }
        const bool divided = std::any_of(groups.begin(), groups.end(),
                                         [&](Side group) { return group != 0 && group != open; });
        if (divided || seam) {
            m_flags[base] |= Split;
            m_groups[base] = groups;
            ++m_splitCount;
        }
    });
}

Side ThinWalls::sideOf(const ColliderSet& colliders, Vec3 point) const
{
    const Int3 bin = m_layout.binOf(point);
    const int base = m_layout.index(bin);
    if (!isSplit(base))
        return allCorners;
    const Vec3 t = m_layout.amongCentres(point) - bin.toVec3();
    const int nearest = (t.x > 0.5f ? 1 : 0) | (t.y > 0.5f ? 2 : 0) | (t.z > 0.5f ? 4 : 0);
    for (const int flips : {0, 1, 2, 4, 3, 5, 6, 7}) {
        const int corner = nearest ^ flips;
        const Side group = m_groups[base][corner];
        if (group != 0 && colliders.sees(point, anchor(bin + Int3::corner(corner))))
            return group;
    }
    return 0;
}

} // namespace tw
