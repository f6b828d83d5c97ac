#include "core/solvers/pond/wakes.h"

namespace tw::pond {

void Wakes::makeWay(Basin basin, const std::vector<Displacement>& pieces, float dt)
{
    std::vector<State::Lift>& lifts = basin.state.lifts;
    for (const State::Lift& lift : lifts)
        basin.state.disturb(basin.columns, lift.index, basin.gravity);
    lifts.clear();
    m_momentum.clear();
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
                m_momentum.emplace_back();
                slot = int32_t(lifts.size());
            }
            const float height = share.height * (piece.volume / (total * basin.cellArea()));
            lifts[slot - 1].height += height;
            m_momentum[slot - 1] += piece.velocity * height;
        }
    }
    for (size_t k = 0; k < lifts.size(); ++k) {
        const int i = lifts[k].index;
        m_slots[i] = 0;
        if (basin.depth(i) == 0 || lifts[k].height < 1e-9f)
            continue;
        const Vec3 slip = (m_momentum[k] / lifts[k].height - basin.flow(i)) * Vec3{1, 0, 1};
        // Tuned so that a wake shows and a body does not rock on its own waves.
        const float hold
            = std::min(8 * dt * lifts[k].height / (lifts[k].height + basin.depth(i)), 0.2f);
        basin.setFlow(i, basin.flow(i) + slip * hold);
        basin.froth(i, std::max(length(slip) - 0.7f, 0.0f) * hold);
    }
}

} // namespace tw::pond
