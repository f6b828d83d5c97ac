#include "core/solvers/pond/wakes.h"
#include <utility>

namespace tw::pond {

LocalWater waterAt(const Basin& basin, Vec3 point)
{
    const Columns& columns = basin.columns;
    const GridBox& box = columns.box;
    const Vec3 place = (point - box.origin) / box.cell;
    if (place.x < 0 || place.z < 0 || place.x > float(box.cells.x) || place.z > float(box.cells.z))
        return {};
    const Int3 low{int(place.x + 0.5f) - 1, 0, int(place.z + 0.5f) - 1};
    const Vec3 t = place - low.toVec3() - Vec3::all(0.5f);
    const int own = columns.index(columns.under(point));
    // One that is wet, and is not on top of something that stands over the point's own water.
    const float roof = basin.depth(own) > 0
                           ? basin.surfaceY(own)
                           : std::max(point.y, basin.bedY(own) - box.cell) + box.cell;
    const float film = std::min(SurfaceLayer::film, 0.02f * box.cell);
    LocalWater water{.depth = 0};
    float levels[4], weights[4], total = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int i = columns.index(low) + (corner & 1) + (corner >> 1) * columns.pitch;
        const bool counts = basin.depth(i) > film && basin.bedY(i) <= roof;
        levels[corner] = basin.bed[i] + basin.depth(i);
        weights[corner]
            = counts ? ((corner & 1) != 0 ? t.x : 1 - t.x) * ((corner & 2) != 0 ? t.z : 1 - t.z)
                           + 1e-4f
                     : 0;
        total += weights[corner];
        water.depth += weights[corner] * levels[corner];
        water.velocity += basin.flow(i) * weights[corner];
        water.column += basin.depth(i) * weights[corner];
    }
    if (total == 0)
        return {};
    const auto slope = [&](int across) {
        float sum = 0, weight = 0;
        for (const int first : {0, 3 - across})
            if (weights[first] > 0 && weights[first + across] > 0) {
                sum += (levels[first + across] - levels[first])
                       * (weights[first] + weights[first + across]);
                weight += weights[first] + weights[first + across];
            }
        return weight > 0 ? std::clamp(sum / (weight * box.cell), -1.0f, 1.0f) : 0;
    };
    // Pressure pushes square to the surface, so a body slides down a wave.
    return {water.depth / total - (point.y - box.origin.y), water.velocity / total,
            Vec3{-slope(1), 1, -slope(2)} * basin.gravity, waterDensity, water.column / total};
}

void levelOut(Basin basin)
{
    const Columns& columns = basin.columns;
    std::vector<float> raised(basin.state.lifts.empty() ? 0 : columns.size());
    for (const State::Lift& lift : basin.state.lifts)
        raised[size_t(lift.index)] = std::min(lift.height, 0.9f * basin.depth(lift.index));
    std::vector<uint8_t> reached(raised.size());
    for (const State::Lift& lift : basin.state.lifts) {
        std::vector<int> lake;
        const auto reach = [&](int i) {
            if (basin.depth(i) > 0 && std::exchange(reached[size_t(i)], 1) == 0)
                lake.push_back(i);
        };
        reach(lift.index);
        double metres = 0;
        for (size_t next = 0; next < lake.size(); ++next) {
            const int i = lake[next];
            metres += raised[size_t(i)];
            for (const int other : {i - 1, i + 1, i - columns.pitch, i + columns.pitch})
                reach(other);
        }
        for (const int i : lake)
            basin.add(i, float(metres / double(lake.size())) - raised[size_t(i)], basin.flow(i));
    }
}

void Wakes::makeWay(Basin basin, const std::vector<Displacement>& pieces, float dt)
{
    std::vector<State::Lift>& lifts = basin.state.lifts;
    for (const State::Lift& lift : lifts)
        basin.state.disturb(basin.columns, lift.index, basin.gravity);
    lifts.clear();
    m_velocities.clear();
    m_pushes.clear();
    for (const Displacement& piece : pieces) {
        m_slots.resize(basin.columns.size());
        const float cell = basin.columns.box.cell, reach = piece.width + cell;
        float total = 0;
        m_shares.clear();
        basin.columns.forEachUnder(
            Bounds{piece.position, piece.position}.grown(reach - cell / 2), [&](int i, Vec3 floor) {
                const Vec3 near = max(Vec3::all(reach) - abs(floor - piece.position), {});
                // Not a bank or a wall that stands beside it.
                if (near.x * near.z > 0
                    && basin.bedY(i) - cell < piece.position.y + 2 * basin.depth(i))
                    total += m_shares.emplace_back(State::Lift{i, near.x * near.z}).height;
            });
        for (const State::Lift& share : m_shares) {
            int32_t& slot = m_slots[share.index];
            if (slot == 0) {
                lifts.push_back({share.index, 0});
                m_velocities.push_back(piece.velocity);
                m_pushes.emplace_back();
                slot = int32_t(lifts.size());
            }
            const float height = share.height * (piece.volume / (total * basin.cellArea()));
            lifts[slot - 1].height += height;
            m_pushes[slot - 1] += piece.push * (share.height / total);
        }
    }
    for (size_t k = 0; k < lifts.size(); ++k) {
        const int i = lifts[k].index;
        m_slots[i] = 0;
        if (basin.depth(i) == 0)
            continue;
        // A thin sheet is not flung along faster than the body itself goes.
        const Vec3 level{1, 0, 1},
            change = m_pushes[k] * level / (waterDensity * basin.cellArea() * basin.depth(i));
        const float slip = length((m_velocities[k] - basin.flow(i)) * level),
                    most = slip + basin.gravity * dt;
        basin.setFlow(i, basin.flow(i) + change * std::min(1.0f, most / (length(change) + 1e-12f)));
        // Tuned by eye.
        basin.froth(i, std::max(slip - 0.7f, 0.0f)
                           * std::min(8 * dt * lifts[k].height
                                          / (lifts[k].height + std::min(basin.depth(i), 1.0f)),
                                      0.2f));
    }
}

} // namespace tw::pond
