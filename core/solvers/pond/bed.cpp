#include "core/solvers/pond/bed.h"
#include "core/colliders/pressure_impulse.h"

namespace tw::pond {
namespace {

constexpr float wallHeight = 1e6f;

} // namespace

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
    std::vector<const Collider*> solids;
    for (const Collider& collider : inputs.colliders)
        if (collider.raisesBed)
            hasher.add(solids.emplace_back(&collider)->end.digest(),
                       collider.isGauged ? collider.id : 0);
    if (hasher.value() == m_digest)
        return;
    m_digest = hasher.value();

    m_ground.update(inputs.earthworks);
    forEachIn({}, m_columns.box.cells, [&](Int3 column) {
        m_fixed[m_columns.index(column)] = m_ground.at(column.x, column.z) - m_columns.box.origin.y;
    });
    // From the bottom up, so that one may stand on another.
    std::stable_sort(solids.begin(), solids.end(), [](const Collider* a, const Collider* b) {
        return a->end.bounds().low.y < b->end.bounds().low.y;
    });
    m_raised.clear();
    for (const Collider* collider : solids)
        addSolid(*collider);
    m_lifted = m_fixed;
    for (const State::Lift& lift : m_lifts)
        m_lifted[lift.index] += lift.height;
}

void Bed::addSolid(const Collider& collider)
{
    const Region& region = collider.end;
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
            = exitAbove(region, swell, {floor.x, *underside + 1e-3f * cell, floor.z}, ceiling);
        // Swelling rounds its edges, so the height is that of the nearest point of the solid
        // itself.
        const Vec3 swollen{floor.x, top.value_or(ceiling), floor.z};
        const float excess = swell > 0 ? swell * region.normal(swollen).y : 0;
        if (collider.isGauged)
            m_raised[collider.id].emplace_back(i, m_fixed[i]);
        m_fixed[i] = std::max(m_fixed[i], swollen.y - excess - floor.y);
    });
}

void Bed::addImpulses(std::vector<Impulse>& impulses, const StepInputs& inputs, const Floats& depth,
                      float gravity) const
{
    const float cell = m_columns.box.cell, weight = waterDensity * gravity * inputs.dt;
    for (const Collider& collider : inputs.colliders) {
        const auto raised = m_raised.find(collider.id);
        if (raised == m_raised.end())
            continue;
        for (const auto& [i, under] : raised->second) {
            const Vec3 floor = m_columns.floorOf(i);
            addImpulse(impulses, collider, floor + Vec3{0, m_fixed[i], 0},
                       {0, -weight * depth[i] * cell * cell, 0});
            for (const Int3 side : {Int3{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
                // The depths at the foot and the top of the face that this neighbour's water wets.
                const int other = i + side.x + side.z * m_columns.pitch;
                const float level = m_lifted[other] + depth[other],
                            foot = level - std::max(m_lifted[other], under),
                            top = std::max(level - m_fixed[i], 0.0f);
                if (foot <= top)
                    continue;
                const float centreOfPressure
                    = level - 2 * (foot * foot + foot * top + top * top) / (3 * (foot + top));
                addImpulse(impulses, collider,
                           floor + side.toVec3() * (cell / 2) + Vec3{0, centreOfPressure, 0},
                           side.toVec3() * (-weight * cell * (foot * foot - top * top) / 2));
            }
        }
    }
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
