#include "core/particles/sea_sides.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/particles/emitter.h"

#include <mutex>

namespace tw {
namespace {

// Up or down by lot, so that it is right on average.
int roundedByLot(float amount, uint64_t seed)
{
    return int(std::floor(amount + Random(seed).between(0, 1)));
}

} // namespace

void ParticleSeaSides::beginFrame(const StepInputs& inputs)
{
    m_waves.reset();
    m_zones.reset();
    if (!inputs.pond && !inputs.sea)
        return;
    const Domain& domain = *inputs.domain;
    m_isOpen = domain.isOpenWater();
    if (inputs.pond) {
        const float band = bandWithin(domain, inputs.pond->box);
        m_zones.emplace(domain, band, std::sqrt(inputs.gravity * band));
        return;
    }
    const Waves& waves = m_waves.emplace(seaIn(domain, *inputs.sea));
    m_zones.emplace(domain, waves.wavelength, waves.groupSpeed);
    m_grid.place(waves, centresAlong(domain, 0), centresAlong(domain, 2));
    m_orbits.clear();
    for (const Waves::Train& train : waves.trains)
        for (const float y : centresAlong(domain, 1))
            m_orbits.push_back(waves.orbitOf(train, y));
}

void ParticleSeaSides::aim(const StepInputs& inputs, double time, bool everywhere)
{
    const GridBox& box = m_cut.box;
    const int height = box.cells.y;
    m_seed = Hasher().add(time).value();
    m_columns.clear();
    m_places.assign(size_t(box.cells.x) * size_t(box.cells.z), -1);
    forEachIn({}, {box.cells.x, 1, box.cells.z}, [&](Int3 foot) {
        if (!everywhere && m_zones->rateAt(foot) == 0)
            return;
        m_places[size_t(slotOf(foot))] = int32_t(m_columns.size());
        m_columns.push_back({foot});
    });
    m_flows.resize(m_columns.size() * size_t(height));
    if (m_waves)
        m_grid.setTime(*m_waves, time);
    const auto aimAt = [&](Column& column) {
        Vec3* flows = flowsOf(column);
        const Vec3 middle = box.toMetres(centreOf(column.foot));
        if (!m_waves) {
            const auto water = inputs.pond->wetAt(middle);
            // All that flows in the pond must pass above the box's floor.
            const float depth = float(inputs.pond->columnAt(middle).depth);
            std::fill_n(
                flows, height,
                water ? water->second
                            * std::clamp(depth / (water->first - box.origin.y + 1e-6f), 1.0f, 3.0f)
                      : Vec3{});
            column.level = water ? (water->first - box.origin.y) / box.cell : NAN;
            return;
        }
        const float still = (m_waves->sea.level - box.origin.y) / box.cell;
        float water = 0;
        for (int y = 0; y < height && float(y) < still; ++y)
            water += m_cut.openVolume[nodeOf(column.foot, y)] * std::min(still - float(y), 1.0f);
        const int side = m_zones->sideOf(column.foot),
                  top = std::clamp(int(still + m_waves->sea.height / box.cell) + 3, 0, height);
        std::fill_n(flows, height,
                    m_waves->sea.current
                        + RelaxationZones::outward(side)
                              * (everywhere ? 0 : m_drift[size_t(side)]));
        column.level = still;
        for (size_t n = 0; n < m_waves->trains.size(); ++n) {
            const std::pair<float, float> phase = m_grid.at(n, column.foot.x, column.foot.z);
            const float share = m_waves->shareIn(water * box.cell);
            const Vec3 along = m_waves->trains[n].direction * (phase.first * share);
            const Waves::Orbit* orbits = &m_orbits[n * size_t(height)];
            column.level += phase.first * share / box.cell;
            for (int y = 0; y < top; ++y)
                flows[y] += Vec3{along.x * orbits[y].along, phase.second * share * orbits[y].up,
                                 along.z * orbits[y].along};
        }
    };
    parallelFor(int(m_columns.size() / 128) + 1, [&](int task) {
        for (size_t k = size_t(task) * 128; k < std::min(m_columns.size(), size_t(task + 1) * 128);
             ++k)
            aimAt(m_columns[k]);
    });
}

void ParticleSeaSides::flood(ParticleSet& particles, const StepInputs& inputs, double time)
{
    if (!m_zones)
        return;
    aim(inputs, time, true);
    const GridBox& box = m_cut.box;
    // Where a solid hides the pond, water still stands round it and under it.
    std::vector<float> levels;
    float lowest = HUGE_VALF, highest = 0;
    for (const Column& column : m_columns) {
        lowest = std::isnan(column.level) ? lowest : std::min(lowest, column.level);
        highest = std::isnan(column.level) ? highest : std::max(highest, column.level);
    }
    if (highest == 0)
        return;
    levels.reserve(m_columns.size());
    for (const Column& column : m_columns)
        levels.push_back(box.origin.y
                         + box.cell * (std::isnan(column.level) ? lowest : column.level));
    const GridBox footprint = box.footprint();
    const Bounds bounds = box.bounds().grown(box.cell);
    const Shape below(
        [&](Vec3 point) { return point.y - betweenColumns(footprint, levels, point); }, bounds,
        box.cell, m_seed);
    const int first = particles.count;
    pour(particles, {{{below, {}}, {}}}, m_cut);
    for (int i = first; i < particles.count; ++i) {
        const Int3 cell = box.cellAt(m_cut.toMetres(particles.positionOf(i)));
        particles.setVelocity(i, flowsOf(m_columns[size_t(slotOf(cell))])[cell.y]);
    }
}

std::pair<float, int> ParticleSeaSides::surfaceOf(const LiquidGrid& grid, Int3 foot) const
{
    const int height = m_cut.box.cells.y, up = grid.layout.stride.y;
    int y = 0, i = nodeOf(foot, 0);
    for (; y < height && m_cut.openVolume[i] < 0.5f && grid.immersion[i] <= surfaceImmersion; ++y)
        i += up;
    const int ground = y;
    for (; y < height && grid.immersion[i] > surfaceImmersion; ++y)
        i += up;
    if (y == height || m_cut.openVolume[i] < 0.5f)
        return {NAN, y};
    if (y == ground)
        return {float(y) + 1 - m_cut.openVolume[i] + grid.mass[i] / grid.particlesPerCell(), 0};
    const float below = grid.immersion[i - up];
    return {float(y) - 0.5f + (below - surfaceImmersion) / (below - grid.immersion[i]), y};
}

Vec3 ParticleSeaSides::meanFlowOf(const LiquidGrid& grid, Int3 foot, int wetCells) const
{
    Vec3 sum;
    float total = 1e-6f;
    for (int y = 0, i = nodeOf(foot, 0); y < wetCells; ++y, i += grid.layout.stride.y) {
        for (int axis = 0; axis < grid.layout.axes(); axis += 2)
            sum[axis] += m_cut.openVolume[i]
                         * (grid.before[axis][i] + grid.before[axis][i + grid.layout.stride[axis]])
                         / 2;
        total += m_cut.openVolume[i];
    }
    return sum / total;
}

// A pond knows only the mean flow, so the box keeps its own profile.
void ParticleSeaSides::steerColumn(LiquidGrid& grid, Column& column, bool knowsProfile, float dt)
{
    const Int3 foot = column.foot;
    const float share = m_zones->shareAt(foot, dt);
    const Vec3* flows = flowsOf(column);
    const int height = m_cut.box.cells.y, top = std::min(column.wetCells + 1, height);
    for (int axis = 0; axis < grid.layout.axes(); ++axis) {
        if (axis == 1 ? !knowsProfile : foot[axis] == 0)
            continue;
        const int neighbour = axis == 1 ? -1 : m_places[size_t(slotOf(foot - Int3::unit(axis)))];
        const Vec3* others = neighbour < 0 ? flows : flowsOf(m_columns[size_t(neighbour)]);
        const auto slipAt = [&](int y) {
            return (flows[y][axis] + others[axis == 1 ? y - 1 : y][axis]) / 2
                   - grid.before[axis][nodeOf(foot, y)];
        };
        float mean = 0, total = 1e-6f;
        for (int y = 0; y < column.wetCells && !knowsProfile; ++y) {
            mean += slipAt(y) * m_cut.open[axis][nodeOf(foot, y)];
            total += m_cut.open[axis][nodeOf(foot, y)];
        }
        for (int y = axis == 1 ? 1 : 0; y < top; ++y)
            if (const int i = nodeOf(foot, y);
                grid.active.contains(i) && m_cut.open[axis][i] > 0 && grid.weight[axis][i] > 0) {
                const float change = share * (knowsProfile ? slipAt(y) : mean / total);
                grid.kick[axis][i] += change;
                grid.velocity[axis][i] += change;
            }
    }
    const float level = std::clamp(column.level, 0.0f, float(height) - 1),
                gap = level - column.surface;
    const float speed = std::max(length(flows[std::max(top - 2, 0)]),
                                 length(meanFlowOf(grid, foot, column.wetCells)));
    // The level set lags the particles that have just come, so no more than half the way at once.
    if (!std::isnan(gap) && m_cut.openVolume[nodeOf(foot, int(level))] > (gap < 0 ? 0 : 0.5f))
        column.gain
            = roundedByLot(toldByParticles(gap, speed / std::sqrt(standardGravity * m_cut.box.cell))
                               * std::min(share, 0.5f) * grid.particlesPerCell(),
                           m_seed + uint64_t(slotOf(foot)));
}

void ParticleSeaSides::steer(LiquidGrid& grid, const StepInputs& inputs, double time, float dt,
                             std::vector<FreeSurfaceProjection::Expansion>& expansions)
{
    if (!isSteered())
        return;
    aim(inputs, time, false);
    parallelFor(int(m_columns.size() / 128) + 1, [&](int task) {
        for (size_t k = size_t(task) * 128; k < std::min(m_columns.size(), size_t(task + 1) * 128);
             ++k)
            if (Column& column = m_columns[k]; !std::isnan(column.level)) {
                std::tie(column.surface, column.wetCells) = surfaceOf(grid, column.foot);
                steerColumn(grid, column, m_waves.has_value(), dt);
            }
    });
    m_passing.clear();
    for (const Column& column : m_columns) {
        Vec3 outward;
        for (int side = 0; side < RelaxationZones::sides; ++side)
            outward
                += m_zones->borders(column.foot, side) ? RelaxationZones::outward(side) : Vec3{};
        for (int y = 0; y < column.wetCells && outward != Vec3{}; ++y) {
            const int i = nodeOf(column.foot, y);
            const float inflow = -dot(flowsOf(column)[y], outward) * m_cut.openVolume[i];
            // Each particle that passes makes a ripple, which a mere tremor is not worth.
            if (inflow * inflow < 1e-4f * standardGravity * m_cut.box.cell && !m_waves)
                continue;
            expansions.push_back({i, inflow});
            if (const int count = roundedByLot(
                    inflow * dt / m_cut.box.cell * grid.particlesPerCell(), ~m_seed + uint64_t(i));
                count != 0)
                m_passing.emplace_back(i, count);
        }
    }
}

// From the top of a column, and from against the side in a sink.
void ParticleSeaSides::removeSurplus(ParticleSet& particles)
{
    Staggered<int32_t>& wanted = m_sinks;
    resizeField(wanted, m_cut.layout.size());
    for (const auto& [cell, count] : m_passing)
        wanted[size_t(cell)] = std::max(-count, 0);
    struct Candidate {
        int32_t group; // A sink's cell, or -1 less a column's place.
        float rank;
        int32_t particle;
    };
    std::vector<Candidate> candidates;
    const Vec3 corner = m_cut.inside.low.toVec3(), size = m_cut.box.cells.toVec3();
    const float each = 1 / float(1 << particles.axes);
    const auto consider = [&](int i, std::vector<Candidate>& found) {
        const Vec3 place = particles.positionOf(i) - corner;
        const int slot = m_places[size_t(slotOf({int(place.x), 0, int(place.z)}))];
        if (slot < 0)
            return;
        const Column& column = m_columns[size_t(slot)];
        const int node = nodeOf(column.foot, int(place.y));
        if (column.gain < 0 && place.y < column.surface + 1
            && place.y > column.surface + float(column.gain) * each - 0.75f)
            found.push_back({-1 - slot, -place.y, i});
        if (const Vec3 gaps = min(place, size - place); wanted[size_t(node)] > 0)
            found.push_back({node, particles.axes == 3 ? std::min(gaps.x, gaps.z) : gaps.x, i});
    };
    std::mutex mutex;
    parallelForRanges(size_t(particles.count), 4096, [&](size_t first, size_t end) {
        std::vector<Candidate> found;
        for (size_t i = first; i < end; ++i)
            consider(int(i), found);
        const std::lock_guard lock(mutex);
        candidates.insert(candidates.end(), found.begin(), found.end());
    });
    std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return std::tie(a.group, a.rank, a.particle) < std::tie(b.group, b.rank, b.particle);
    });
    std::vector<int32_t> gone;
    for (size_t k = 0, taken = 0; k < candidates.size(); ++k) {
        const int group = candidates[k].group;
        taken = k > 0 && candidates[k - 1].group == group ? taken + 1 : 0;
        if (int(taken) < (group < 0 ? -m_columns[size_t(-1 - group)].gain : wanted[size_t(group)]))
            gone.push_back(candidates[k].particle);
    }
    for (const auto& [cell, count] : m_passing)
        wanted[size_t(cell)] = 0;
    particles.remove(std::move(gone));
}

int ParticleSeaSides::exchange(ParticleSet& particles, float dt)
{
    if (!isSteered())
        return 0;
    const int before = particles.count;
    removeSurplus(particles);
    const auto add = [&](const Column& column, float low, float high) {
        const Vec3 t = evenPoint(particles.created),
                   place = m_cut.keptInside(m_cut.inside.low.toVec3() + column.foot.toVec3()
                                            + Vec3{t.x, mix(low, high, t.y), t.z});
        if (m_cut.distance(place, 1) > m_cut.wallMargin)
            particles.add(place, flowsOf(column)[std::clamp(int(low), 0, m_cut.box.cells.y - 1)],
                          {});
        else
            ++particles.created;
    };
    for (const auto& [node, count] : m_passing) {
        const Int3 cell = m_cut.layout.nodeAt(node) - m_cut.inside.low;
        for (int n = 0; n < count; ++n)
            add(m_columns[size_t(m_places[size_t(slotOf(cell))])], float(cell.y),
                float(cell.y + 1));
    }
    const float each = 1 / float(1 << particles.axes);
    std::array<double, RelaxationZones::sides> excess{};
    for (const Column& column : m_columns) {
        for (int n = 0; n < column.gain; ++n)
            add(column, column.surface - 0.25f, column.surface + float(column.gain) * each);
        excess[size_t(m_zones->sideOf(column.foot))]
            -= float(column.gain) * each * m_cut.box.cellVolume();
    }
    if (m_waves)
        m_zones->follow(m_drift, excess, *m_waves, dt);
    return particles.count - before;
}

InnerWater ParticleSeaSides::report(const LiquidGrid& grid) const
{
    const GridBox& box = m_cut.box;
    InnerWater inner{box,
                     std::vector<InnerWater::Column>(size_t(box.cells.x) * size_t(box.cells.z))};
    parallelFor(box.cells.z, [&](int z) {
        for (Int3 foot{0, 0, z}; foot.x < box.cells.x; ++foot.x) {
            const std::pair<float, int> surface = surfaceOf(grid, foot);
            // What is in the air over the surface has broken from it.
            float aloft = 0;
            for (int y = surface.second + 2; y < box.cells.y; ++y)
                aloft += grid.mass[nodeOf(foot, y)];
            // So has what outruns the water below it, or leaps up. The shares are tuned by eye.
            const Vec3 flow = meanFlowOf(grid, foot, surface.second);
            const int top = nodeOf(foot, std::max(surface.second - 1, 0));
            const float lead = length(
                Vec3{grid.before[0][top], grid.before[1][top], grid.before[2][top]} - flow * 0.5f);
            inner.columns[size_t(slotOf(foot))]
                = {box.origin.y + surface.first * box.cell, flow,
                   saturate(std::max(0.5f * aloft,
                                     2.5f * lead / std::sqrt(standardGravity * box.cell) - 0.9f))};
        }
    });
    return inner;
}

} // namespace tw
