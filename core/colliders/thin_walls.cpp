#include "core/colliders/thin_walls.h"

#include <utility>

namespace tw {
namespace {

constexpr float leastClearance = 0.02f; // Cells. An anchor this near a surface would see little.

// Whether a cell's centre lies in a slot between thin walls, and its open eighths beyond them. As
// an anchor it would stand for no room at all, and so would be air under water.
bool isShutOff(const ColliderSet& colliders, const DistanceSamples& samples, Int3 at, int cell)
{
    const ColliderSet::Ball centre{centreOf(at), samples.centres[cell]};
    std::array<int, 8> corners{0, 1, 2, 3, 4, 5, 6, 7};
    const auto isWorse
        = [&](int a, int b) { return samples.octant(cell, a) < samples.octant(cell, b); };
    std::iter_swap(corners.begin(), std::max_element(corners.begin(), corners.end(), isWorse));
    return samples.octant(cell, corners[0]) > leastClearance
           && std::none_of(corners.begin(), corners.end(), [&](int corner) {
                  const float distance = samples.octant(cell, corner);
                  return distance > leastClearance
                         && colliders.sees(
                             centre,
                             {centre.centre + DistanceSamples::octantOffset(corner), distance});
              });
}

} // namespace

ThinWalls::ThinWalls(const Layout& layout)
    : m_layout(layout)
    , m_anchors(untouchedZeros<Anchor>(layout.size()))
    , m_seams(untouchedZeros<uint8_t>(layout.size()))
    , m_troubled(untouchedZeros<uint8_t>(layout.size()))
    , m_splits(untouchedZeros<uint8_t>(layout.size()))
    , m_groups(untouchedZeros<std::array<Side, 8>>(layout.size()))
{
}

bool ThinWalls::placeAnchor(const ColliderSet& colliders, const DistanceSamples& samples, Int3 at,
                            int cell)
{
    float best = samples.centres[cell];
    if (best > leastClearance && best < 0.3f && isShutOff(colliders, samples, at, cell))
        best = 0;
    int chosen = 0;
    for (int choice = 1; choice <= 16 && samples.centres[cell] > -0.87f; ++choice) {
        if (choice % 8 == 1 && best > leastClearance)
            break;
        const float distance
            = choice <= 8 ? samples.octant(cell, choice - 1)
                          : samples.corners[cell + m_layout.cornerOffset(choice - 9)] - 0.018f;
        if (distance > best) {
            best = distance;
            chosen = choice;
        }
    }
    m_anchors[size_t(cell)] = best > leastClearance
                                  ? Anchor{uint8_t(chosen), uint8_t(255 * std::min(best, 1.0f))}
                                  : Anchor{};
    return isOpen(cell);
}

void ThinWalls::findSeam(int cell)
{
    bool seam = false;
    for (int axis = 0; axis < 3 && !isOpen(cell); ++axis)
        seam |= isOpen(cell - m_layout.stride[axis]) && isOpen(cell + m_layout.stride[axis]);
    m_seams[size_t(cell)] = seam;
}

int ThinWalls::findSplits(const FaceField& fixed, const Block& block)
{
    const uint8_t* first = &m_troubled[size_t(block.index)];
    const int y = m_layout.stride.y, z = m_layout.stride.z;
    uint8_t troubled[9];
    for (int x = 0; x < 9; ++x)
        troubled[x] = first[x] | first[x + y] | first[x + z] | first[x + y + z];
    int more = 0;
    for (int x = 0; x < std::min(8, m_layout.cells.x - block.at.x); ++x)
        if ((troubled[x] | troubled[x + 1]) != 0 || isSplit(block.index + x))
            more += findSplit(fixed, block.index + x);
    return more;
}

int ThinWalls::findSplit(const FaceField& fixed, int bin)
{
    std::array<Side, 8> groups{};
    Side open = 0;
    bool seam = false, blocked = false;
    for (int corner = 0; corner < 8; ++corner) {
        const int node = bin + m_layout.cornerOffset(corner);
        seam |= isSeam(node);
        open |= Side(int(isOpen(node)) << corner);
        blocked |= ((corner & 1) != 0 && fixed[0][node] != 0)
                   || ((corner & 2) != 0 && fixed[1][node] != 0)
                   || ((corner & 4) != 0 && fixed[2][node] != 0);
    }
    for (int corner = 0; corner < 8 && (seam || blocked); ++corner) {
        if (((open >> corner) & 1) == 0)
            continue;
        Side group = Side(1 << corner);
        for (int axis = 0; axis < 3; ++axis)
            if (((corner >> axis) & 1) != 0
                && fixed[axis][bin + m_layout.cornerOffset(corner)] == 0)
                group |= groups[corner ^ (1 << axis)];
        for (int member = 0; member <= corner; ++member)
            if (((group >> member) & 1) != 0)
                groups[member] = group;
    }
    const bool split = seam || std::any_of(groups.begin(), groups.end(), [&](Side group) {
                           return group != 0 && group != open;
                       });
    m_groups[size_t(bin)] = groups;
    return int(split) - std::exchange(m_splits[size_t(bin)], split);
}

Side ThinWalls::sideIn(const ColliderSet& colliders, Int3 bin, const ColliderSet::Ball& point) const
{
    const Vec3 t = point.centre - centreOf(bin);
    const int nearest = (t.x > 0.5f ? 1 : 0) | (t.y > 0.5f ? 2 : 0) | (t.z > 0.5f ? 4 : 0);
    const std::array<Side, 8>& groups = m_groups[size_t(m_layout.index(bin))];
    // Where one anchor is hidden, so are most of its group, and those are tried last.
    Side doubtful = 0, tried = 0;
    for (const bool triesAll : {false, true})
        for (const int flips : {0, 1, 2, 4, 3, 5, 6, 7}) {
            const int corner = nearest ^ flips;
            if (groups[corner] == 0 || (((triesAll ? tried : doubtful) >> corner) & 1) != 0)
                continue;
            if (colliders.sees(point, anchor(bin + Int3::corner(corner))))
                return groups[corner];
            doubtful |= groups[corner];
            tried |= Side(1 << corner);
        }
    return 0;
}

} // namespace tw
