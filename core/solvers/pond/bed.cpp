#include "core/solvers/pond/bed.h"

#include "core/colliders/pressure_impulse.h"

#include <utility>

namespace tw::pond {
namespace {

constexpr float wallHeight = 1e6f;
constexpr float leastGap = 0.02f; // Cells. Under a solid that is any lower, nothing flows.

// From the bottom up, so that one may stand on another. Returns their digest.
uint64_t order(std::vector<const Collider*>& solids, Hasher hasher, float dt)
{
    std::stable_sort(solids.begin(), solids.end(), [](const Collider* a, const Collider* b) {
        return a->end.bounds().low.y < b->end.bounds().low.y;
    });
    for (const Collider* solid : solids)
        hasher.add(solid->MovingRegion::digest(), solid->isGauged ? solid->id : 0,
                   solid->moves() ? dt : 0);
    return hasher.value();
}

// Whether the solid is a cell thick behind its nearest side. One part of a mesh may be so though
// another is thin.
bool isThickBeside(const Region& region, Vec3 point, float cell)
{
    const float gap = region.distance(point);
    const Vec3 normal = region.normal(point);
    return length(normal.x, normal.z) > 0.5f && region.distance(point - normal * (gap + cell)) < 0;
}

// A column keeps one solid that does not raise its bed: the lowest, or else the widest.
bool replaces(const SolidColumn& next, const SolidColumn& last, float cell)
{
    if (next.raise > next.base || last.share == 0 || last.raise > last.base)
        return true;
    return next.under < last.under - cell
           || (next.under < last.under + cell && next.share > last.share);
}

} // namespace

Bed::Bed(const Columns& columns)
    : m_columns(columns)
    , m_ground(columns.box)
    , m_fixed(columns.size(), wallHeight)
    , m_roofedTiles(size_t(columns.tilesAcross) * size_t(columns.tilesDeep))
{
}

void Bed::update(const StepInputs& inputs)
{
    Hasher ground;
    for (const Earthwork& work : inputs.earthworks)
        ground.add(work.digest);
    std::vector<const Collider*> still, moving;
    for (const Collider& collider : inputs.colliders)
        if (collider.raisesBed)
            (collider.moves() ? moving : still).push_back(&collider);
    const uint64_t digest = order(still, ground, 0),
                   movingDigest = order(moving, Hasher(digest), inputs.dt);
    if (std::exchange(m_movingDigest, movingDigest) == movingDigest)
        return;

    if (std::exchange(m_digest, digest) != digest) {
        m_ground.update(inputs.earthworks);
        forEachIn({}, m_columns.box.cells, [&](Int3 column) {
            m_fixed[m_columns.index(column)]
                = m_ground.at(column.x, column.z) - m_columns.box.origin.y;
        });
        m_lifted = m_fixed;
        m_roofs = {};
        std::fill(m_roofedTiles.begin(), m_roofedTiles.end(), 0);
        m_gauged.clear();
        m_still.clear();
        m_moving.clear();
        m_lifts.clear();
        Laid laid;
        for (const Collider* collider : still)
            lay(laid, *collider, 0);
        for (const auto& entry : laid)
            set(m_still.emplace_back(entry.second));
        m_standing = m_fixed;
    }

    for (const auto& entry : std::exchange(m_moving, {}))
        set(stillAt(entry.first));
    m_velocities.clear();
    for (const Collider* collider : moving)
        lay(m_moving, *collider, inputs.dt);
    m_solids.clear();
    auto next = m_still.begin();
    for (const auto& entry : m_moving) {
        for (; next != m_still.end() && next->index <= entry.first; ++next)
            if (next->index < entry.first)
                m_solids.push_back(*next);
        set(m_solids.emplace_back(entry.second));
    }
    m_solids.insert(m_solids.end(), next, m_still.end());
}

void Bed::lay(Laid& laid, const Collider& collider, float dt)
{
    const Region& region = collider.end;
    if (region.shape.bounds().empty())
        return;
    const float cell = m_columns.box.cell, thin = swellOf(region, cell);
    if (collider.isGauged)
        m_gauged[collider.id].clear();
    m_columns.forEachUnder(region.bounds().grown(thin + cell / 2), [&](int i, Vec3 floor) {
        const auto found = laid.find(i);
        const SolidColumn last = found != laid.end() ? found->second : stillAt(i);
        std::optional<SolidColumn> next = cut(region, thin, i, last.raise);
        if (next && thin > 0
            && isThickBeside(
                region,
                floor + Vec3{0, next->top - std::min(cell, (next->top - next->under) / 2), 0},
                cell))
            next = cut(region, 0, i, last.raise);
        if (!next || !replaces(*next, last, cell))
            return;
        laid[i] = *next;
        if (collider.moves())
            m_velocities[i] = collider.velocityAt(floor + Vec3{0, next->under, 0}, dt);
        if (collider.isGauged && next->share >= 0.5f)
            m_gauged[collider.id].push_back(*next);
    });
}

// The lowest part of a solid that is over a column's bed, or beside its middle. It is swollen by
// `thin`, so that a thin wall cannot slip between columns.
std::optional<SolidColumn> Bed::cut(const Region& region, float thin, int index, float raise) const
{
    const float cell = m_columns.box.cell, ground = groundAt(index);
    const Vec3 floor = m_columns.floorOf(index);
    const auto at = [&](float y) { return Vec3{floor.x, y, floor.z}; };
    for (const float swell : {thin, thin + cell / 2}) {
        const float bed = floor.y + ground + raise,
                    ceiling = region.bounds().high.y + 2 * swell + cell;
        const std::optional<float> entry
            = bed < ceiling ? entryAbove(region, swell, at(bed), ceiling) : std::nullopt;
        if (!entry)
            continue;
        const float exit
            = exitAbove(region, swell, at(*entry + 1e-3f * cell), ceiling).value_or(ceiling);
        // Swelling rounds its edges, so the heights are those of the nearest points of the solid
        // itself.
        const auto unswollen
            = [&](float y) { return swell > 0 ? y - swell * region.normal(at(y)).y : y; };
        const float under = *entry > bed ? unswollen(*entry) : std::max(bed, region.bounds().low.y),
                    top = unswollen(exit);
        if (top <= std::max(under, bed) || exit - *entry < 0.01f * cell) // It is only grazed.
            continue;

        const Vec3 middle = at((std::max(under, bed) + top) / 2), normal = region.normal(middle);
        const bool isOver = swell == thin, isByEdge = length(normal.x, normal.z) > 0.5f;
        const float share
            = isByEdge ? saturate(0.5f - (region.distance(middle) - thin) / cell) : float(isOver);
        if (share == 0 && !isOver)
            return std::nullopt;
        return SolidColumn{.index = index,
                           .raise = isOver && under < bed + leastGap * cell ? top - floor.y - ground
                                                                            : raise,
                           .base = raise,
                           .under = under - floor.y,
                           .top = top - floor.y,
                           .share = isOver ? std::max(share, 0.5f) : std::min(share, 0.499f)};
    }
    return std::nullopt;
}

SolidColumn Bed::stillAt(int index) const
{
    const auto found = std::lower_bound(
        m_still.begin(), m_still.end(), index,
        [](const SolidColumn& column, int wanted) { return column.index < wanted; });
    return found != m_still.end() && found->index == index ? *found : SolidColumn{.index = index};
}

void Bed::set(const SolidColumn& column)
{
    const int i = column.index;
    // The top itself, since a lake at rest on a level solid depends on its last bit.
    m_lifted[i] = m_fixed[i] = column.raise > column.base ? column.top : groundAt(i) + column.raise;
    if (column.isRoofed() && m_roofs[0].empty())
        m_roofs.fill(Floats(m_columns.size(), wallHeight));
    if (m_roofs[0].empty())
        return;
    m_roofs[0][i] = column.isRoofed() ? column.under : wallHeight;
    m_roofs[1][i] = column.isRoofed() ? column.top : wallHeight;
    for (const int other : {i - 1, i + 1, i - m_columns.pitch, i + m_columns.pitch})
        if (column.isRoofed() && m_columns.contains(other))
            m_roofedTiles[size_t(m_columns.tileOf(other))] = 1;
}

float Bed::groundAt(int index) const
{
    return m_ground.at(index % m_columns.pitch - 8, index / m_columns.pitch - 2)
           - m_columns.box.origin.y;
}

Vec3 Bed::velocityAt(int index) const
{
    const auto found = m_velocities.find(index);
    return found == m_velocities.end() ? Vec3{} : found->second;
}

void Bed::addImpulses(std::vector<Impulse>& impulses, const StepInputs& inputs, const Floats& depth,
                      float gravity) const
{
    const float cell = m_columns.box.cell, weight = waterDensity * gravity * inputs.dt;
    for (const Collider& collider : inputs.colliders) {
        const auto columns = m_gauged.find(collider.id);
        if (columns == m_gauged.end())
            continue;
        for (const SolidColumn& solid : columns->second) {
            const int i = solid.index;
            const Vec3 floor = m_columns.floorOf(i);
            const float own = m_lifted[i] + depth[i],
                        head = (solid.isRoofed() ? std::max(own - solid.under, 0.0f) : 0)
                               - std::max(own - solid.top, 0.0f);
            addImpulse(impulses, collider, floor + Vec3{0, solid.top, 0},
                       {0, weight * head * cell * cell, 0});
            for (const Int3 side : {Int3{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
                // The depths at the foot and the top of the face that this neighbour's water wets.
                const int other = i + side.x + side.z * m_columns.pitch;
                const float level = m_lifted[other] + depth[other],
                            foot = level - std::max(m_lifted[other], solid.under),
                            top = std::max(level
                                               - std::min(solid.top, m_roofs[0].empty()
                                                                         ? wallHeight
                                                                         : m_roofs[0][other]),
                                           0.0f);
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
