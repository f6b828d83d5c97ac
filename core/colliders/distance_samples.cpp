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
    const auto row = [](Vec3 first) {
        Points8 points;
        for (int lane = 0; lane < 8; ++lane)
            points.set(lane, {first.x + float(lane), first.y, first.z});
        return points;
    };

    float now[8];
    colliders.sample(tile, row(centreOf(block.at)), atStart, reach, now, &owners[block.index]);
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
    float found[8] = {};
    if (nearest < nearCorner)
        colliders.sample(tile, row(block.at.toVec3()), atStart, cornerReach, found);
    for (int lane = 0; lane < 8; ++lane)
        corners[block.index + lane] = std::clamp(
            std::abs(now[lane]) < nearCorner ? found[lane] : now[lane], -cornerReach, cornerReach);

    for (int lane = 0; lane < 8; ++lane) {
        std::array<int8_t, 8>& octants = m_octants[size_t(block.index) + size_t(lane)];
        if (std::abs(now[lane]) >= nearOctant) {
            octants.fill(now[lane] > 0 ? steps : -steps);
            continue;
        }
        Points8 points;
        for (int corner = 0; corner < 8; ++corner)
            points.set(corner, centreOf(block.at + Int3{lane, 0, 0}) + octantOffset(corner));
        colliders.sample(tile, points, atStart, octantReach, found);
        for (size_t corner = 0; corner < 8; ++corner)
            octants[corner] = int8_t(
                int(std::max(found[corner], -octantReach) * (steps / octantReach) + 128.5f) - 128);
    }
    return true;
}

} // namespace tw
