#include "core/solvers/pond/regions.h"

namespace tw::pond {
namespace {

constexpr float deepestPuddle = 0.05f; // Metres.

void raiseTo(Basin& basin, int i, float level, Vec3 velocity)
{
    const float depth = level - basin.columns.box.origin.y - basin.bed[i];
    if (depth > basin.depth(i))
        basin.state.added += basin.add(i, depth - basin.depth(i), velocity);
}

void flood(Basin& basin, const Fill& fill)
{
    const Columns& columns = basin.columns;
    const float level = fill.region.bounds().high.y;
    std::vector<bool> reached(columns.size());
    std::vector<int> pending{columns.index(columns.under(fill.region.pose.position))};
    while (!pending.empty()) {
        const int i = pending.back();
        pending.pop_back();
        if (reached[i] || basin.bedY(i) >= level)
            continue;
        reached[i] = true;
        raiseTo(basin, i, level, fill.velocity);
        pending.insert(pending.end(), {i - 1, i + 1, i - columns.pitch, i + columns.pitch});
    }
}

// Calls visit(index, a point of the region there) for the columns that it lies over or, unless it
// `falls`, reaches into.
template <class Visit>
void forColumnsOf(const Basin& basin, const Region& region, bool falls, Visit visit)
{
    if (region.shape.bounds().empty())
        return;
    const float swell = swellOf(region, basin.columns.box.cell);
    const Bounds bounds = region.bounds().grown(swell);
    basin.columns.forEachUnder(bounds, [&](int i, Vec3 floor) {
        const float from = falls ? bounds.low.y : std::max(basin.bedY(i), bounds.low.y);
        const float until
            = falls ? bounds.high.y : std::min(basin.surfaceY(i) + 1e-3f, bounds.high.y);
        if (const std::optional<float> entry
            = from < until ? entryAbove(region, swell, {floor.x, from, floor.z}, until)
                           : std::nullopt)
            visit(i, Vec3{floor.x, *entry, floor.z});
    });
}

} // namespace

void pour(Basin basin, const std::vector<Fill>& fills)
{
    for (const Fill& fill : fills) {
        if (fill.region.shape.bounds().empty())
            continue;
        if (fill.floods) {
            flood(basin, fill);
            continue;
        }
        const Bounds bounds = fill.region.bounds();
        // The top of a level shape is known exactly, and a lake at rest depends on that.
        const float near = 1e-4f * (bounds.size().y + std::abs(bounds.high.y));
        basin.columns.forEachUnder(bounds, [&](int i, Vec3 floor) {
            if (fill.region.distance({floor.x, bounds.high.y - near, floor.z}) <= 0)
                raiseTo(basin, i, bounds.high.y, fill.velocityAt(floor));
            else if (const std::optional<float> top = topOver(fill.region, 0, floor))
                raiseTo(basin, i, *top, fill.velocityAt(floor));
        });
    }
}

void soak(Basin basin, float metres)
{
    forEachIn({}, basin.columns.box.cells, [&](Int3 column) {
        const int i = basin.columns.index(column);
        if (basin.depth(i) > 0 && basin.depth(i) < deepestPuddle)
            basin.state.removed -= basin.add(i, -metres, {});
    });
}

void Footprints::find(const Basin& basin, const StepInputs& inputs)
{
    for (auto* list : {&m_sources, &m_drains, &m_pushes, &m_hands})
        list->clear();
    for (const Source& source : inputs.sources) {
        if (source.spray.dropWidth > 0)
            continue;
        const size_t first = m_sources.size();
        // A parabola runs from bank to bank, so it is looked at as if the pond stood upright.
        const Mat3 upright = Mat3::fromAngles({-90, 0, 0});
        Source turned = source;
        turned.velocity = upright * source.velocity;
        turned.region.pose = Pose{{}, upright} * source.region.pose;
        forColumnsOf(basin, source.region, source.flow > 0, [&](int i, Vec3 point) {
            m_sources.push_back(
                {i, upright.transposeTimes(turned.velocityAt(upright * point, true)), 0});
        });
        for (size_t k = first; k < m_sources.size(); ++k)
            m_sources[k].amount
                = source.flow / (float(m_sources.size() - first) * basin.cellArea());
    }
    for (const Region& drain : inputs.drains)
        forColumnsOf(basin, drain, true, [&](int i, Vec3 point) {
            if (drain.bounds().high.y >= basin.bedY(i) - 1e-3f)
                m_drains.push_back({i, {}, point.y + swellOf(drain, basin.columns.box.cell)});
        });
    for (const Push& push : inputs.pushes)
        forColumnsOf(basin, push.region, false, [&](int i, Vec3) {
            m_pushes.push_back({i, push.acceleration, 0});
        });
    for (const Stir& stir : inputs.stirs)
        basin.columns.forEachUnder(stir.bounds(), [&](int i, Vec3 floor) {
            floor.y = std::clamp(stir.to.y, basin.bedY(i), basin.surfaceY(i));
            // Faster than its waves, a hand would only plough the water aside.
            const Vec3 velocity = (stir.to - stir.from) / inputs.seconds;
            const float most = 0.6f * std::sqrt(basin.gravity * basin.depth(i));
            m_hands.push_back({i, velocity * std::min(1.0f, most / (length(velocity) + 1e-6f)),
                               stir.gripAt(floor)});
        });
}

void Footprints::act(Basin basin, float seconds) const
{
    const float ceiling = basin.columns.box.bounds().high.y;
    for (const Touch& push : m_pushes)
        if (basin.depth(push.index) > 0)
            basin.setFlow(push.index, clamp(basin.flow(push.index) + push.vector * seconds,
                                            Vec3::all(-100), Vec3::all(100)));
    for (const Touch& hand : m_hands)
        basin.setFlow(hand.index, mix(basin.flow(hand.index), hand.vector,
                                      std::min(hand.amount * seconds * 20, 1.0f)));
    for (const Touch& source : m_sources) {
        const float rise
            = std::clamp(ceiling - basin.surfaceY(source.index), 0.0f, source.amount * seconds);
        basin.state.added += basin.add(source.index, rise, source.vector);
        if (basin.depth(source.index) > 0)
            basin.setFlow(source.index, source.vector);
    }
    for (const Touch& drain : m_drains)
        if (basin.depth(drain.index) > 0 && basin.surfaceY(drain.index) > drain.amount)
            basin.state.removed
                -= basin.add(drain.index, drain.amount - basin.surfaceY(drain.index), {});
}

} // namespace tw::pond
