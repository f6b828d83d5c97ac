#include "core/solvers/pond/sea_sides.h"

#include "core/base/parallel.h"

namespace tw::pond {

void SeaSides::beginFrame(const StepInputs& inputs)
{
    m_waves.reset();
    if (!inputs.sea)
        return;
    const Domain& domain = *inputs.domain;
    const Waves& waves = m_waves.emplace(seaIn(domain, *inputs.sea));
    m_zones.emplace(domain, waves.wavelength, waves.groupSpeed);
    m_grid.place(waves, centresAlong(domain, 0), centresAlong(domain, 2));
}

template <class Visit>
void SeaSides::forRow(const Basin& basin, int z, int from, int to, Visit visit) const
{
    constexpr int chunk = 128;
    const Waves& waves = *m_waves;
    const float level = waves.sea.level - basin.columns.box.origin.y, least = 0.01f * waves.depth;
    for (int first = from; first < to; first += chunk) {
        const int count = std::min(chunk, to - first);
        float rise[chunk] = {}, fluxX[chunk] = {}, fluxZ[chunk] = {};
        m_grid.addRow(first, z, count, rise, fluxX, fluxZ);
        for (int k = 0, i = basin.columns.index({first, 0, z}); k < count; ++k, ++i) {
            const float still = level - basin.bed[i], share = waves.shareIn(still),
                        some = std::max(still, least);
            // Over a shoal they are no faster than long waves.
            const float slowed = std::min(std::sqrt(waves.sea.gravity * some) / waves.speed, 1.0f);
            visit(Int3{first + k, 0, z}, i, std::max(still + rise[k] * share, 0.0f),
                  waves.sea.current + Vec3{fluxX[k], 0, fluxZ[k]} * (share * slowed / some));
        }
    }
}

void SeaSides::flood(Basin basin, double time)
{
    m_grid.setTime(*m_waves, time);
    const Int3 cells = basin.columns.box.cells;
    for (int z = 0; z < cells.z; ++z)
        forRow(basin, z, 0, cells.x, [&](Int3, int i, float depth, Vec3 velocity) {
            if (depth > basin.depth(i))
                basin.outputs.added += basin.add(i, depth - basin.depth(i), velocity);
        });
}

void SeaSides::relax(Basin basin, double time, float dt)
{
    constexpr float gripOnFlow
        = 0.7f; // Of that on the level. Tuned so that deep water reflects least.
    const RelaxationZones& zones = *m_zones;
    const Columns& columns = basin.columns;
    const Int3 cells = columns.box.cells;
    Water& water = basin.state.water;
    m_grid.setTime(*m_waves, time);
    struct Sums {
        double gained = 0;
        std::array<double, RelaxationZones::sides> excess{};
    };
    std::vector<Sums> sums(size_t(columns.tilesDeep));
    const float cell = columns.box.cell, unseen = 1e-6f * cell;
    parallelFor(columns.tilesDeep, [&](int band) {
        Sums& sum = sums[size_t(band)];
        const auto draw = [&](Int3 foot, int i, float depth, Vec3 velocity) {
            if (basin.bedY(i)
                >= m_waves->sea.level) // Rivers and rain on the land are not the sea's.
                return;
            const int side = zones.sideOf(foot);
            const float share = zones.shareAt(foot, dt), before = water.depth[i];
            velocity += RelaxationZones::outward(side) * basin.state.drift[size_t(side)];
            const float after = water.depth[i] = mix(before, depth, share);
            const Vec3 change
                = after > 0 ? (velocity - basin.flow(i)) * zones.shareAt(foot, gripOnFlow * dt)
                            : -basin.flow(i);
            water.flow[0][i] += change.x;
            water.flow[1][i] += change.z;
            water.foam[i] *= 1 - share;
            const double gained = (double(after) - before) * cell * cell;
            sum.gained += gained;
            sum.excess[size_t(side)] -= gained;
            // The sweep has a wall there, at which the sea's own flow heaps up.
            for (int each = 0; each < RelaxationZones::sides && share > 0.5f; ++each)
                if (zones.borders(foot, each))
                    sum.excess[size_t(side)]
                        -= dot(velocity, RelaxationZones::outward(each)) * depth * cell * dt;
            // The tile's speeds hardly differ from one column to the next.
            if ((foot.x % 4 == 0 && std::abs(after - before) > unseen)
                || std::abs(after - before) > 0.1f * before)
                basin.state.disturb(columns, i, basin.gravity);
        };
        for (int z = band * Columns::tileDepth;
             z < std::min((band + 1) * Columns::tileDepth, cells.z); ++z) {
            const bool isWhole = z < zones.widthOf(2) || z >= cells.z - zones.widthOf(3);
            const int left = isWhole ? cells.x : zones.widthOf(0);
            forRow(basin, z, 0, left, draw);
            forRow(basin, z, std::max(cells.x - zones.widthOf(1), left), cells.x, draw);
        }
    });
    Sums all;
    for (const Sums& sum : sums) {
        all.gained += sum.gained;
        for (size_t side = 0; side < all.excess.size(); ++side)
            all.excess[side] += sum.excess[side];
    }
    basin.outputs.exchange(all.gained);
    zones.follow(basin.state.drift, all.excess, *m_waves, dt);
}

} // namespace tw::pond
