#include "core/solvers/pond/regions.h"
#include "core/base/random.h"
#include "core/colliders/widening.h"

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
        basin.outputs.added += basin.add(i, depth - basin.depth(i), velocity);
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

// Water that is narrower than a column would miss their middles, or be taken for a whole column. So
// each of many points in it gives its share to the column below, unless it is in water or ground.
void pourNarrow(Basin& basin, const Fill& fill)
{
    const Bounds box = fill.region.bounds(), domain = basin.columns.box.bounds();
    const Vec3 size = box.size();
    const auto points
        = uint32_t(512 * std::clamp(largest(size) / basin.columns.box.cell, 1.0f, 4096.0f));
    std::map<int, float> rises;
    for (uint32_t n = 0; n < points; ++n) {
        const Vec3 point = box.low + size * evenPoint(n);
        const int i = basin.columns.index(basin.columns.under(point));
        if (domain.contains(point) && point.y > basin.surfaceY(i)
            && fill.region.distance(point) <= 0)
            rises[i] += size.x * size.y * size.z / (float(points) * basin.cellArea());
    }
    for (const auto& [i, rise] : rises)
        basin.outputs.added += basin.add(i, rise, fill.velocityAt(basin.columns.floorOf(i)));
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
        if (fill.stream) {
            basin.columns.forEachUnder(bounds, [&](int i, Vec3 floor) {
                if (const auto water = fill.stream(floor))
                    raiseTo(basin, i, water->first, water->second);
            });
            continue;
        }
        const Vec3 size = bounds.size();
        if (std::min(size.x, size.z) < basin.columns.box.cell) {
            pourNarrow(basin, fill);
            continue;
        }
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

void soak(Basin basin, float speed, float dt)
{
    // In whole steps that any puddle can hold exactly, as for an inflow.
    const double step = precisionAt(deepestPuddle), time = basin.state.time;
    const auto metres
        = float(step * (std::floor(time * speed / step) - std::floor((time - dt) * speed / step)));
    forEachIn({}, basin.columns.box.cells, [&](Int3 column) {
        const int i = basin.columns.index(column);
        if (basin.depth(i) > 0 && basin.depth(i) < deepestPuddle)
            basin.outputs.absorbed -= basin.add(i, -metres, {});
    });
}

// All along its path, with a column listed once for each time that it passes over.
std::vector<Footprints::Touch> Footprints::columnsUnder(const Basin& basin, const Source& source)
{
    const GridBox& box = basin.columns.box;
    const int places
        = 1 + int(std::min(4 * source.path.travelWithin(box.bounds()) / box.cell, 4096.0f));
    std::vector<Touch> open, buried;
    for (int k = 0; k < places; ++k) {
        const Region region
            = places == 1 ? source.region
                          : widenedFor(box, source.path.at((float(k) + 0.5f) / float(places)));
        // A parabola runs from bank to bank, so it is looked at as if the pond stood upright.
        const Mat3 upright = Mat3::fromAngles({-90, 0, 0});
        const Source turned{{region.shape, Pose{{}, upright} * region.pose},
                            upright * source.velocity,
                            0,
                            source.parabolic};
        forColumnsOf(
            basin, region, source.flow > 0, [&, top = region.bounds().high.y](int i, Vec3 point) {
                if (basin.bedY(i) < box.bounds().high.y)
                    (basin.bedY(i) <= top ? open : buried)
                        .push_back(
                            {i, upright.transposeTimes(turned.velocityAt(upright * point, true)),
                             point.y});
            });
    }
    return open.empty() ? buried : open; // One that is wholly in the ground wells up as a spring.
}

void Footprints::find(const Basin& basin, const StepInputs& inputs)
{
    m_inflows.clear();
    for (auto* list : {&m_drains, &m_pushes, &m_hands})
        list->clear();
    for (const Source& source : inputs.sources) {
        if (source.spray.dropWidth > 0)
            continue;
        std::vector<Touch> columns = columnsUnder(basin, source);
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
            const Vec3 velocity = (stir.to - stir.from) / inputs.dt;
            const float most = 0.6f * std::sqrt(basin.gravity * basin.depth(i));
            m_hands.push_back({i, velocity * std::min(1.0f, most / (length(velocity) + 1e-6f)),
                               stir.gripAt(floor)});
        });
}

// It rises in whole steps that its deepest column can hold exactly, and owes the rest. So drizzle
// on a deep lake is not lost to rounding.
void Footprints::pourFrom(Basin& basin, const Inflow& inflow, float dt)
{
    float deepest = 1e-3f;
    for (const Touch& column : inflow.columns)
        deepest = std::max(deepest, basin.depth(column.index));
    const double step = 2 * precisionAt(deepest);
    const float ceiling = basin.columns.box.bounds().high.y,
                rise
                = float(basin.state.arrears.pay(inflow.source, inflow.rise * dt / step) * step);
    for (const Touch& column : inflow.columns) {
        const int i = column.index;
        // It may heap up over the domain's top, until the water beside it is that high too.
        const int pitch = basin.columns.pitch;
        const float lowest
            = std::min({basin.surfaceY(i), basin.surfaceY(i - 1), basin.surfaceY(i + 1),
                        basin.surfaceY(i - pitch), basin.surfaceY(i + pitch)});
        basin.outputs.added
            += basin.add(i, std::clamp(ceiling - lowest, 0.0f, rise), column.vector);
        // It holds only the water that reaches it. What falls from above brings its momentum alone.
        if (basin.depth(i) > 0 && basin.surfaceY(i) + 1e-3f >= column.amount)
            basin.setFlow(i, column.vector);
    }
}

float Footprints::fastestRise() const
{
    double fastest = 0;
    for (const Inflow& inflow : m_inflows)
        fastest = std::max(fastest, inflow.rise);
    return float(fastest);
}

void Footprints::act(Basin basin, float dt) const
{
    for (const Touch& push : m_pushes)
        if (basin.depth(push.index) > 0)
            basin.setFlow(push.index, clamp(basin.flow(push.index) + push.vector * dt,
                                            Vec3::all(-100), Vec3::all(100)));
    for (const Touch& hand : m_hands)
        basin.setFlow(hand.index, mix(basin.flow(hand.index), hand.vector,
                                      std::min(hand.amount * dt * 20, 1.0f)));
    for (const Inflow& inflow : m_inflows)
        pourFrom(basin, inflow, dt);
    for (const Touch& drain : m_drains) {
        const int i = drain.index;
        if (basin.depth(i) == 0 || basin.surfaceY(i) <= drain.amount)
            continue;
        const Vec3 floor = basin.columns.floorOf(i), place{floor.x, basin.surfaceY(i), floor.z},
                   flow = basin.flow(i);
        basin.outputs.outflow.push_back({place, flow, -basin.add(i, drain.amount - place.y, {})});
    }
}

} // namespace tw::pond
