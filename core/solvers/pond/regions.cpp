#include "core/solvers/pond/regions.h"

namespace tw::pond {
namespace {

constexpr float deepestPuddle = 0.05f; // Metres.

// The least by which a depth this large can change.
double precisionAt(float depth)
{
    return std::nextafter(depth, HUGE_VALF) - depth;
}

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
            else if (const std::optional<float> top = topOver(fill.region, floor))
                raiseTo(basin, i, *top, fill.velocityAt(floor));
        });
    }
}

void soak(Basin basin, float speed, float seconds)
{
    // In whole steps that any puddle can hold exactly, as for an inflow.
    const double step = precisionAt(deepestPuddle), time = basin.state.time;
    const auto metres = float(
        step * (std::floor(time * speed / step) - std::floor((time - seconds) * speed / step)));
    forEachIn({}, basin.columns.box.cells, [&](Int3 column) {
        const int i = basin.columns.index(column);
        if (basin.depth(i) > 0 && basin.depth(i) < deepestPuddle)
            basin.state.removed -= basin.add(i, -metres, {});
    });
}

void Footprints::find(const Basin& basin, const StepInputs& inputs)
{
    m_inflows.clear();
    basin.state.owed.resize(inputs.sources.size());
    for (auto* list : {&m_drains, &m_pushes, &m_hands})
        list->clear();
    for (const Source& source : inputs.sources) {
        if (source.spray.dropWidth > 0)
            continue;
        std::vector<Touch> columns;
        // A parabola runs from bank to bank, so it is looked at as if the pond stood upright.
        const Mat3 upright = Mat3::fromAngles({-90, 0, 0});
        Source turned = source;
        turned.velocity = upright * source.velocity;
        turned.region.pose = Pose{{}, upright} * source.region.pose;
        forColumnsOf(basin, source.region, source.flow > 0, [&](int i, Vec3 point) {
            columns.push_back(
                {i, upright.transposeTimes(turned.velocityAt(upright * point, true)), point.y});
        });
        if (!columns.empty())
            m_inflows.push_back({size_t(&source - inputs.sources.data()),
                                 source.flow / (double(columns.size()) * basin.cellArea()),
                                 std::move(columns)});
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

// It rises in whole steps that its deepest column can hold exactly, and owes the rest. So drizzle
// on a deep lake is not lost to rounding.
void Footprints::pourFrom(Basin& basin, const Inflow& inflow, float seconds)
{
    float deepest = 1e-3f;
    for (const Touch& column : inflow.columns)
        deepest = std::max(deepest, basin.depth(column.index));
    double& owed = basin.state.owed[inflow.source];
    const double step = 2 * precisionAt(deepest), due = owed + inflow.rise * seconds / step;
    owed = due - std::floor(due);

    const float ceiling = basin.columns.box.bounds().high.y, rise = float(std::floor(due) * step);
    for (const Touch& column : inflow.columns) {
        const int i = column.index;
        basin.state.added
            += basin.add(i, std::clamp(ceiling - basin.surfaceY(i), 0.0f, rise), column.vector);
        // It holds only the water that reaches it. What falls from above brings its momentum alone.
        if (basin.depth(i) > 0 && basin.surfaceY(i) + 1e-3f >= column.amount)
            basin.setFlow(i, column.vector);
    }
}

void Footprints::act(Basin basin, float seconds) const
{
    for (const Touch& push : m_pushes)
        if (basin.depth(push.index) > 0)
            basin.setFlow(push.index, clamp(basin.flow(push.index) + push.vector * seconds,
                                            Vec3::all(-100), Vec3::all(100)));
    for (const Touch& hand : m_hands)
        basin.setFlow(hand.index, mix(basin.flow(hand.index), hand.vector,
                                      std::min(hand.amount * seconds * 20, 1.0f)));
    for (const Inflow& inflow : m_inflows)
        pourFrom(basin, inflow, seconds);
    for (const Touch& drain : m_drains)
        if (basin.depth(drain.index) > 0 && basin.surfaceY(drain.index) > drain.amount)
            basin.state.removed
                -= basin.add(drain.index, drain.amount - basin.surfaceY(drain.index), {});
}

} // namespace tw::pond
