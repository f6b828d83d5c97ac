#include "core/colliders/distance_samples.h"

namespace tw {

DistanceSamples::DistanceSamples(const Layout& gridLayout, Floats& centreDistances,
                                 Staggered<int32_t>& centreOwners)
    : layout(gridLayout)
    , centres(centreDistances)
    , owners(centreOwners)
    , corners(untouchedZeros(layout.size()))
    , m_octants(untouchedZeros<std::array<int8_t, 8>>(layout.size()))
{
    std::fill(centres.begin(), centres.end(), ColliderSet::reach);
}

void DistanceSamples::clear(int first, int count)
{
    std::array<int8_t, 8> free{};
    free.fill(steps);
    std::fill_n(&owners[first], count, -1);
    std::fill_n(&corners[first], count, cornerReach);
    std::fill_n(&m_octants[first], count, free);
}

bool DistanceSamples::update(const ColliderSet& colliders, const Block& block)
{
    constexpr float reach = ColliderSet::reach;
    constexpr auto atStart = &ColliderSet::Member::toStart;
    const ColliderSet::Tile& tile = colliders.tileAt(block.at);
    const auto sampleRow = [&](Vec3 first, float limit, float* distances, int32_t* nearest) {
        Points8 points;
        for (int lane = 0; lane < 8; ++lane)
            points.set(lane, {first.x + float(lane), first.y, first.z});
        colliders.sample(tile, {&points, 1}, {first, first + Vec3{7, 0, 0}}, atStart, limit,
                         distances, nearest);
    };

    float now[8];
    sampleRow(centreOf(block.at), reach, now, &owners[block.index]);
    int changes = 0;
    float nearest = reach;
    for (int lane = 0; lane < 8; ++lane) {
        now[lane] = std::max(now[lane], -reach);
        changes |= int(now[lane] != now[0]) | int(centres[block.index + lane] != now[0]);
        nearest = std::min(nearest, std::abs(now[lane]));
    }
    if (changes == 0 && nearest == reach)
        return false;
    std::copy_n(now, 8, &centres[block.index]);

    constexpr float nearCorner = cornerReach + 0.87f, nearOctant = octantReach + 0.44f;
    float found[64];
    if (nearest < nearCorner)
        sampleRow(block.at.toVec3(), cornerReach, found, nullptr);
    for (int lane = 0; lane < 8; ++lane)
        corners[block.index + lane] = std::clamp(
            std::abs(now[lane]) < nearCorner ? found[lane] : now[lane], -cornerReach, cornerReach);

    int lanes[8];
    size_t count = 0;
    for (int lane = 0; lane < 8; ++lane) {
        m_octants[size_t(block.index) + size_t(lane)].fill(now[lane] > 0 ? steps : -steps);
        lanes[count] = lane;
        count += std::abs(now[lane]) < nearOctant ? 1 : 0;
    }
    if (count == 0)
        return true;
    const auto centre = [&](size_t k) { return centreOf(block.at + Int3{lanes[k], 0, 0}); };
    Points8 groups[8];
    for (size_t k = 0; k < count; ++k)
        for (int corner = 0; corner < 8; ++corner)
            groups[k].set(corner, centre(k) + octantOffset(corner));
    colliders.sample(tile, {groups, count}, Bounds{centre(0), centre(count - 1)}.grown(0.25f),
                     atStart, octantReach, found);
    for (size_t k = 0; k < count; ++k) {
        std::array<int8_t, 8> octants;
        for (size_t corner = 0; corner < 8; ++corner)
            octants[corner] = int8_t(
                int(std::max(found[8 * k + corner], -octantReach) * (steps / octantReach) + 128.5f)
                - 128);
        m_octants[size_t(block.index) + size_t(lanes[k])] = octants;
    }
    return true;
}

} // namespace tw
