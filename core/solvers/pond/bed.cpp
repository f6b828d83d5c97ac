#include "core/solvers/pond/bed.h"

namespace tw::pond {
namespace {

constexpr float wallHeight = 1e6f;

// Goes along y from `from` until the distance to the region, times `side`, is no longer positive.
std::optional<float> march(const Region& region, float swell, Vec3 from, float until, float side)
{
    const float sign = until > from.y ? 1 : -1, span = std::abs(until - from.y);
    const float leastStep = std::max(0.3f * (region.shape.thickness() + 2 * swell), span / 200);
    const auto gapAt = [&](float along) {
        return side * (region.distance(from + Vec3{0, sign * along, 0}) - swell);
    };
    for (float free = 0, along = 0;;) {
        const float gap = gapAt(along);
        if (gap <= 0) {
            for (int halving = 0; halving < 20 && along > free; ++halving) {
                const float middle = (free + along) / 2;
                (gapAt(middle) <= 0 ? along : free) = middle;
            }
            return from.y + sign * along;
        }
        if (along == span)
            return std::nullopt;
        free = along;
        along = std::min(along + std::max(gap, leastStep), span);
    }
}

} // namespace

float swellOf(const Region& region, float cell)
{
    const Vec3 size = region.bounds().size();
    const bool level = region.shape.kind() < Shape::Kind::Painted && region.pose.rotation == Mat3{};
    return std::max(1.01f * cell - (level ? std::min(size.x, size.z) : region.shape.thickness()),
                    0.0f)
           / 2;
}

std::optional<float> entryAbove(const Region& region, float swell, Vec3 from, float until)
{
    return march(region, swell, from, until, 1);
}

std::optional<float> topOver(const Region& region, Vec3 place)
{
    const Bounds bounds = region.bounds();
    return march(region, 0, {place.x, bounds.high.y + 1e-3f * bounds.size().y, place.z},
                 bounds.low.y, 1);
}

Bed::Bed(const Columns& columns)
    : m_columns(columns)
    , m_ground(columns.box)
    , m_fixed(columns.size(), wallHeight)
{
}

void Bed::update(const StepInputs& inputs)
{
    Hasher hasher;
    for (const Earthwork& work : inputs.earthworks)
        hasher.add(work.digest);
    std::vector<const Region*> solids;
    for (const Solid& solid : inputs.solids)
        if (solid.raisesBed)
            hasher.add(solids.emplace_back(&solid.end)->digest());
    if (hasher.value() == m_digest)
        return;
    m_digest = hasher.value();

    m_ground.update(inputs.earthworks);
    forEachIn({}, m_columns.box.cells, [&](Int3 column) {
        m_fixed[m_columns.index(column)] = m_ground.at(column.x, column.z) - m_columns.box.origin.y;
    });
    // From the bottom up, so that one may stand on another.
    std::stable_sort(solids.begin(), solids.end(), [](const Region* a, const Region* b) {
        return a->bounds().low.y < b->bounds().low.y;
    });
    for (const Region* solid : solids)
        addSolid(*solid);
    m_lifted = m_fixed;
    for (const State::Lift& lift : m_lifts)
        m_lifted[lift.index] += lift.height;
}

void Bed::addSolid(const Region& region)
{
    if (region.shape.bounds().empty())
        return;
    const float cell = m_columns.box.cell, swell = swellOf(region, cell),
                ceiling = region.bounds().high.y + 2 * swell + cell;
    m_columns.forEachUnder(region.bounds().grown(swell), [&](int i, Vec3 floor) {
        const float bed = floor.y + m_fixed[i];
        const std::optional<float> underside
            = bed < ceiling ? entryAbove(region, swell, {floor.x, bed, floor.z}, bed + cell - swell)
                            : std::nullopt;
        if (!underside)
            return;
        const std::optional<float> top
            = march(region, swell, {floor.x, *underside + 1e-3f * cell, floor.z}, ceiling, -1);
        // Swelling rounds its edges, so the height is that of the nearest point of the solid
        // itself.
        const Vec3 swollen{floor.x, top.value_or(ceiling), floor.z};
        const float excess = swell > 0 ? swell * region.normal(swollen).y : 0;
        m_fixed[i] = std::max(m_fixed[i], swollen.y - excess - floor.y);
    });
}

void Bed::lift(const std::vector<State::Lift>& lifts)
{
    for (const State::Lift& lift : m_lifts)
        m_lifted[lift.index] = m_fixed[lift.index];
    m_lifts = lifts;
    for (const State::Lift& lift : m_lifts)
        m_lifted[lift.index] += lift.height;
}

} // namespace tw::pond
