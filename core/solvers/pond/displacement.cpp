#include "core/solvers/pond/displacement.h"

#include <utility>

namespace tw::pond {
namespace {

using Pocket = State::Pocket;

// Water leaves a solid that has appeared at this share of the speed of waves, and not as a spike.
constexpr float spillSpeed = 0.6f;

// A column whose solids have changed, or whose pocket is not settled.
struct Change {
    size_t pocket;
    SolidColumn before;
    int outlet = -1; // The open column that it exchanges water with.
};

class Displacer {
public:
    Displacer(Basin& basin, float dt)
        : m_basin(basin)
        , m_pockets(basin.state.pockets)
        , m_dt(dt)
    {
    }

    void run()
    {
        findChanges();
        findOutlets();
        for (const Change& change : m_changes)
            account(change);
        exchange();
        std::erase_if(m_pockets, [](const Pocket& pocket) {
            return pocket.cover.share == 0 && pocket.water == 0;
        });
    }

private:
    // Merges the bed's solids with the pockets.
    void findChanges()
    {
        const std::vector<SolidColumn>& solids = m_basin.bed.solids();
        const std::vector<Pocket> old = std::exchange(m_pockets, {});
        m_pockets.reserve(solids.size());
        for (size_t next = 0, last = 0; next < solids.size() || last < old.size();) {
            const int index = std::min(next < solids.size() ? solids[next].index : INT32_MAX,
                                       last < old.size() ? old[last].cover.index : INT32_MAX);
            Pocket pocket = last < old.size() && old[last].cover.index == index
                                ? old[last++]
                                : Pocket{{.index = index}};
            const SolidColumn before
                = std::exchange(pocket.cover, next < solids.size() && solids[next].index == index
                                                  ? solids[next++]
                                                  : SolidColumn{.index = index});
            if (m_basin.state.hasMetSolids != 0
                && (before != pocket.cover || pocket.water != 0 || pocket.due != 0))
                m_changes.push_back({m_pockets.size(), before});
            m_pockets.push_back(pocket);
        }
        m_basin.state.hasMetSolids = 1;
        for (const Change& change : m_changes)
            m_levels[change.before.index] = m_basin.bed.groundAt(change.before.index)
                                            + change.before.raise
                                            + m_basin.depth(change.before.index);
    }

    // As it was before the solids changed.
    float levelAt(int i) const
    {
        const auto found = m_levels.find(i);
        return found != m_levels.end() ? found->second : m_basin.bed[i] + m_basin.depth(i);
    }
    const SolidColumn* solidAt(int i) const
    {
        const auto found = std::lower_bound(
            m_pockets.begin(), m_pockets.end(), i,
            [](const Pocket& pocket, int wanted) { return pocket.cover.index < wanted; });
        return found != m_pockets.end() && found->cover.index == i ? &found->cover : nullptr;
    }
    // Whether no solid stands in its surface. One that has only just been uncovered has none yet.
    bool isOpen(int i) const
    {
        const SolidColumn* solid = solidAt(i);
        if (!solid)
            return m_basin.columns.contains(i);
        const float level = levelAt(i);
        return m_basin.depth(i) > 0
                   ? solid->share < 0.5f || level > solid->top || level < solid->under
                   : solid->raise == solid->base
                         && level <= m_basin.bed[i] + 1e-3f * m_basin.columns.box.cell;
    }

    // The first open column along a solid's way, or against it, so that a paddle keeps its two
    // sides apart.
    int outletAlong(int i, Vec3 direction) const
    {
        const Vec3 step = normalized(direction * Vec3{1, 0, 1}) * m_basin.columns.box.cell;
        for (int k = 1; k <= 3 && step != Vec3{}; ++k)
            if (const int other = m_basin.columns.index(
                    m_basin.columns.under(m_basin.columns.floorOf(i) + step * float(k)));
                isOpen(other))
                return other;
        return -1;
    }

    void findOutlets()
    {
        std::vector<Change*> lost;
        for (Change& change : m_changes) {
            const SolidColumn& now = m_pockets[change.pocket].cover;
            change.outlet = isOpen(now.index) ? now.index
                            : now.share != change.before.share
                                ? outletAlong(now.index, m_basin.bed.velocityAt(now.index)
                                                             * (now.share - change.before.share))
                                : -1;
            if (change.outlet < 0)
                lost.push_back(&change);
        }
        // Breadth first from the open water, and then from dry ground, through the others.
        std::map<int, int> nearest;
        for (const Change& change : m_changes)
            nearest[change.before.index] = change.outlet == change.before.index ? -2 : -1;
        const int pitch = m_basin.columns.pitch;
        m_lowest = HUGE_VALF;
        for (const bool wet : {true, false}) {
            std::vector<int> queue;
            for (auto& [i, outlet] : nearest)
                for (const int other : {i - 1, i + 1, i - pitch, i + pitch})
                    if (outlet != -2 && !lost.empty() && isOpen(other)
                        && (m_basin.depth(other) > 0) == wet) {
                        m_lowest = std::min(m_lowest, levelAt(other));
                        if (outlet == -1)
                            queue.push_back(i);
                        outlet = outlet == -1 ? other : outlet;
                    }
            for (size_t next = 0; next < queue.size(); ++next)
                for (const int other :
                     {queue[next] - 1, queue[next] + 1, queue[next] - pitch, queue[next] + pitch})
                    if (const auto found = nearest.find(other);
                        found != nearest.end() && found->second == -1) {
                        found->second = nearest[queue[next]];
                        queue.push_back(other);
                    }
        }
        for (Change* change : lost)
            change->outlet = nearest[change->before.index];
    }

    // Moves water between a column and its pocket as its bed jumps, and finds what the pocket is
    // due.
    void account(const Change& change)
    {
        Pocket& pocket = m_pockets[change.pocket];
        const SolidColumn& now = pocket.cover;
        const int i = now.index;
        const float ground = m_basin.bed.groundAt(i), rise = now.raise - change.before.raise;
        const bool wasWet = m_basin.depth(i) > 0;
        const float beside = change.outlet >= 0 && m_basin.depth(change.outlet) > 0
                                 ? levelAt(change.outlet)
                                 : ground;
        const float level = wasWet           ? levelAt(i)
                            : now.isRoofed() ? std::min(m_lowest, beside)
                                             : beside;
        const float solid = now.solidBelow(level, ground),
                    flat = std::clamp(level - ground, 0.0f, now.raise);

        float gain = 0; // Of the column's own depth.
        if (rise > 0)
            gain = -std::min(m_basin.depth(i), rise);
        else if (rise < 0)
            gain = std::clamp(level - ground - now.raise - m_basin.depth(i), 0.0f,
                              std::max(pocket.water + solid - flat, 0.0f) + (wasWet ? -rise : 0));
        const float moved
            = gain == 0
                  ? 0
                  : float(m_basin.add(i, gain, m_basin.bed.velocityAt(i)) / m_basin.cellArea());
        pocket.water -= moved;
        // Only the solid's own motion displaces water. A change of level can only take back what it
        // has, since following that both ways would make a wide solid ring.
        pocket.due -= moved + solid - change.before.solidBelow(level, ground);
        pocket.due
            = std::clamp(pocket.due, std::min(flat - solid, 0.0f), std::max(flat - solid, 0.0f));
        if (now == change.before)
            return;
        pocket.depth = level - ground;
        m_basin.state.disturb(m_basin.columns, i, m_basin.gravity);
    }

    void exchange()
    {
        struct Demand {
            float metres = 0, speed = 0, depth = 0, share = 0;
        };
        // A pocket that holds too little after the level has fallen takes from its own column.
        const auto outletOf = [&](const Change& change) {
            const Pocket& pocket = m_pockets[change.pocket];
            return pocket.cover == change.before && pocket.water < pocket.due
                           && m_basin.depth(pocket.cover.index) > 0
                       ? pocket.cover.index
                       : change.outlet;
        };
        std::map<int, Demand> demands;
        std::vector<int> outlets;
        for (const Change& change : m_changes) {
            const Pocket& pocket = m_pockets[change.pocket];
            Demand& demand = demands[outlets.emplace_back(outletOf(change))];
            demand.metres += std::abs(pocket.water - pocket.due);
            demand.depth = std::max(demand.depth, pocket.depth);
            demand.speed
                = std::max(demand.speed, length(m_basin.bed.velocityAt(pocket.cover.index)));
        }
        const float cell = m_basin.columns.box.cell;
        for (auto& [outlet, demand] : demands) {
            const float depth = outlet < 0 ? 0 : std::max(demand.depth, 0.2f * cell);
            const float most
                = depth * (spillSpeed * std::sqrt(m_basin.gravity * depth) + 2 * demand.speed)
                  * m_dt / cell;
            demand.share = demand.metres > most ? most / demand.metres : 1;
        }
        for (size_t k = 0; k < m_changes.size(); ++k) {
            Pocket& pocket = m_pockets[m_changes[k].pocket];
            const float metres = (pocket.water - pocket.due) * demands[outlets[k]].share;
            if (std::abs(metres) > 1e-6f * cell)
                spill(pocket, outlets[k], metres);
            else if (pocket.due == 0 && std::abs(pocket.water) < 1e-5f * cell)
                pocket.water = 0;
        }
    }

    void spill(Pocket& pocket, int outlet, float metres)
    {
        const Vec3 velocity = m_basin.bed.velocityAt(pocket.cover.index) * Vec3{1, 0, 1};
        const auto moved = float(m_basin.add(outlet, metres, velocity) / m_basin.cellArea());
        pocket.water -= moved;
        // The sweep takes the face for a still wall, which brakes the water that keeps pace with
        // it. This gives that momentum back, so that a piston makes a level bore.
        if (const float depth = m_basin.depth(outlet);
            depth > std::abs(moved) && velocity != Vec3{}) {
            const Vec3 along = normalized(velocity), flow = m_basin.flow(outlet);
            const float lag = std::max(length(velocity) - dot(flow, along), 0.0f);
            m_basin.setFlow(
                outlet, flow
                            + along
                                  * std::min(std::abs(moved) * std::sqrt(m_basin.gravity / depth),
                                             lag + 0.3f * length(velocity)));
        }
    }

    Basin& m_basin;
    std::vector<Pocket>& m_pockets;
    float m_dt;
    std::vector<Change> m_changes;
    std::map<int, float> m_levels;
    float m_lowest = 0; // Of the open columns round the solids that have changed.
};

} // namespace

void displace(Basin basin, float dt)
{
    Displacer(basin, dt).run();
}

void discountRoofed(Basin basin)
{
    for (Pocket& pocket : basin.state.pockets) {
        const int i = pocket.cover.index;
        if (!pocket.cover.isRoofed() || basin.depth(i) == 0)
            continue;
        const float solid
            = pocket.cover.solidBelow(basin.bed[i] + basin.depth(i), basin.bed.groundAt(i))
              - pocket.cover.raise;
        const float more = std::max(solid + pocket.due, 0.0f);
        pocket.due -= more;
        pocket.water -= more;
        basin.outputs.added -= more * basin.cellArea();
    }
}

} // namespace tw::pond
