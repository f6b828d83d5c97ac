#include "core/colliders/region_field.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

constexpr int tileSide = 8;

// A region's distances in a plane, with everything in steps of the lattice.
class Cut {
public:
    Cut(const Region& region, const Lattice& lattice, float leastWidth)
        : m_region(region)
        , m_lattice(lattice)
        , m_leastWidth(leastWidth)
        , m_fineStep(std::clamp(0.45f * region.shape.thickness() / lattice.step, 0.002f, 0.05f))
    {
    }

    // To the nearest surface in space, which is never further than the outline.
    float inSpace(Vec3 point) const
    {
        return m_region.distance(m_lattice.origin + point * m_lattice.step) / m_lattice.step;
    }

    float inPlane(Vec3 point) const
    {
        const float distance = inSpace(point),
                    far = distance > 0 ? RegionField::reach : -RegionField::reach;
        if (std::abs(distance) >= RegionField::reach + m_leastWidth / 2)
            return far;
        // One-sided, so that it also has a direction on the middle line of a thin wall, and
        // too short to reach across one from outside.
        const float nudge = std::clamp(std::abs(distance) / 2, 1.0f / 512, 1.0f / 16);
        const auto slopeTo = [&](float side) {
            return Vec3{inSpace(point + Vec3{side * nudge, 0, 0}) - distance,
                        inSpace(point + Vec3{0, side * nudge, 0}) - distance, 0}
                   * side;
        };
        Vec3 slope = slopeTo(1);
        // Right on a corner, both of those steps may go along a face.
        if (const Vec3 behind = std::abs(distance) < nudge ? slopeTo(-1) : Vec3{};
            length(behind) > length(slope))
            slope = behind;
        const float steepness = std::min(length(slope) / nudge, 1.0f);
        if (steepness < 0.05f) // The nearest surface lies along the plane.
            return distance > 0 ? far : -depthAlongAxes(point);
        const Vec3 outward = normalized(slope);
        const float estimate = distance / steepness;
        if (std::abs(estimate) > RegionField::reach + m_leastWidth)
            return far;
        const float width = distance > 0 ? widthAhead(point, -outward, estimate)
                                         : widthFrom(point, -outward, -estimate);
        const float widening = std::max(m_leastWidth - width, 0.0f) / 2;
        return std::clamp(estimate - widening, -RegionField::reach, RegionField::reach);
    }

private:
    // How far the way from `from` stays inside, up to `most`.
    float runInside(Vec3 from, Vec3 direction, float most) const
    {
        for (float along = 0; along < most;) {
            const float distance = inSpace(from + direction * along);
            if (distance > 0)
                return std::max(along - distance, 0.0f);
            along += std::max(-distance, 0.1f);
        }
        return most;
    }

    float depthAlongAxes(Vec3 point) const
    {
        float depth = RegionField::reach;
        for (const Vec3 direction : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}})
            depth = runInside(point, direction, depth);
        return std::max(depth, m_leastWidth / 2);
    }

    // The width of the region at a point that is `depth` inside. At the end of a thin wall that
    // lies across the way in; without a cap there, two walls that meet would have a weak joint.
    float widthFrom(Vec3 point, Vec3 inward, float depth) const
    {
        const float ahead = depth + runInside(point, inward, m_leastWidth);
        if (ahead < m_leastWidth || m_region.shape.thickness() >= m_leastWidth * m_lattice.step)
            return ahead;
        // So far in, a right-angled corner is wide enough.
        const Vec3 within = point + inward * (0.75f * m_leastWidth - depth),
                   across{-inward.y, inward.x, 0};
        const float sideways
            = runInside(within, across, m_leastWidth) + runInside(within, -across, m_leastWidth);
        return sideways > 0 ? sideways : ahead;
    }

    // The width of the region where the way from outside meets it, after about `gap`. What only
    // passes near the plane counts as wide enough, so that it is not widened into it.
    float widthAhead(Vec3 from, Vec3 inward, float gap) const
    {
        for (float along = 0; along < gap + m_leastWidth / 2;) {
            const float distance = inSpace(from + inward * along);
            if (distance <= m_fineStep / 2)
                return widthFrom(from + inward * (along + std::max(distance, 0.0f) + m_fineStep),
                                 inward, m_fineStep);
            along += distance;
        }
        return m_leastWidth;
    }

    const Region& m_region;
    const Lattice& m_lattice;
    float m_leastWidth, m_fineStep;
};

} // namespace

Window Window::joined(const Window& other) const
{
    if (empty() || other.empty())
        return empty() ? other : *this;
    return {
        {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)},
        {std::max(high.x, other.high.x), std::max(high.y, other.high.y),
         std::max(high.z, other.high.z)}};
}

Window Window::within(const Window& other) const
{
    return {
        {std::max(low.x, other.low.x), std::max(low.y, other.low.y), std::max(low.z, other.low.z)},
        {std::min(high.x, other.high.x), std::min(high.y, other.high.y),
         std::min(high.z, other.high.z)}};
}

void RegionField::makeWindow(const Region& region, const Lattice& lattice, float leastWidth)
{
    if (region.shape.bounds().empty())
        return;
    const Bounds bounds = region.bounds(), near = bounds.grown((reach + leastWidth) * lattice.step);
    const bool flat = lattice.depth == 0;
    if (flat && (bounds.low.z > lattice.origin.z || bounds.high.z < lattice.origin.z))
        return;
    const Int3 end{lattice.width, lattice.height, lattice.depth};
    m_window = {Int3::floorWithin(lattice.toSteps(near.low), {}, end),
                Int3::floorWithin(lattice.toSteps(near.high) + Vec3::all(1), {}, end)
                    + Int3{0, 0, flat}};
    m_distances.resize((m_window.high - m_window.low).product());
}

RegionField::RegionField(const Region& region, const Lattice& lattice, float leastWidth,
                         FunctionRef<float(Vec3)> distanceAt)
{
    makeWindow(region, lattice, leastWidth);
    const Int3 size = m_window.high - m_window.low;
    parallelFor((size.y + 2 * tileSide - 1) / (2 * tileSide), [&](int task) {
        Window{{0, 2 * tileSide * task, 0},
               {size.x, std::min(2 * tileSide * (task + 1), size.y), 1}}
            .forEach([&](int x, int y) {
                m_distances[size_t(size.offsetOf({x, y, 0}))] = distanceAt(region.pose.toLocal(
                    lattice.toMetres(float(m_window.low.x + x), float(m_window.low.y + y))));
            });
    });
}

float RegionField::between(Vec3 place) const
{
    if (!(place.x >= 0 && place.y >= 0 && place.x < float(m_window.high.x)
          && place.y < float(m_window.high.y)))
        return reach;
    const int left = int(place.x), bottom = int(place.y);
    const auto row
        = [&](int y) { return mix(at(left, y), at(left + 1, y), place.x - float(left)); };
    return mix(row(bottom), row(bottom + 1), place.y - float(bottom));
}

void forBands(const Window& window, FunctionRef<void(const Window&)> visit)
{
    const int rows = std::max(4, 1024 / std::max(window.high.x - window.low.x, 1));
    parallelFor((window.high.y - window.low.y + rows - 1) / rows, [&](int task) {
        const int y = window.low.y + task * rows;
        visit(window.within({{window.low.x, y, 0}, {window.high.x, y + rows, 1}}));
    });
}

RegionField::RegionField(const Region& region, const Lattice& lattice, float leastWidth)
{
    makeWindow(region, lattice, leastWidth);
    const Int3 size = m_window.high - m_window.low;
    const bool flat = lattice.depth == 0;

    const Cut cut(region, lattice, leastWidth);
    const int rows = (size.y + tileSide - 1) / tileSide;
    parallelFor(rows * size.z, [&](int task) {
        for (int x = 0; x < size.x; x += tileSide) {
            const Int3 corner{x, task % rows * tileSide, task / rows};
            const float middle
                = cut.inSpace((m_window.low + corner).toVec3() + Vec3{3.5f, 3.5f, 0});
            const bool far = std::abs(middle) > 5 + reach + leastWidth;
            const Window tile
                = Window{corner, corner + Int3{tileSide, tileSide, 1}}.within({{}, size});
            forEachIn(tile.low, tile.high, [&](Int3 at) {
                const Vec3 point = (m_window.low + at).toVec3();
                m_distances[size_t(size.offsetOf(at))]
                    = far    ? std::copysign(reach, middle)
                      : flat ? cut.inPlane(point)
                             : std::clamp(cut.inSpace(point), -reach, reach);
            });
        }
    });
}

template <class Make>
const RegionField& RegionFieldCache::find(uint64_t key, Make make)
{
    auto found = m_entries.find(key);
    if (found == m_entries.end())
        found = m_entries.emplace(key, Entry{make(), true}).first;
    found->second.used = true;
    return found->second.slice;
}

const RegionField& RegionFieldCache::of(const Region& region)
{
    return find(region.digest(), [&] { return RegionField(region, m_lattice, m_leastWidth); });
}

// Its cut is made once in its own frame, finely near the outline and coarsely further off.
const RegionField& RegionFieldCache::ofMoving(const Region& region)
{
    const Bounds own
        = region.shape.bounds().grown((RegionField::reach + m_leastWidth + 1) * m_lattice.step);
    if (region.shape.bounds().empty() || region.pose.rotation.z.z < 0.999999f
        || largest(own.size() * Vec3{1, 1, 0}) > 512 * m_lattice.step)
        return of(region);
    const Vec3 corner{own.low.x, own.low.y, m_lattice.origin.z - region.pose.position.z};
    const auto cutAt = [&](float division) -> const RegionField& {
        return find(Hasher(region.shape.digest()).add(corner.z, division).value(), [&] {
            const float step = m_lattice.step / division;
            return RegionField(
                {region.shape, {}},
                {corner, step, int(own.size().x / step) + 1, int(own.size().y / step) + 1},
                m_leastWidth * division);
        });
    };
    const RegionField &coarse = cutAt(1), &fine = cutAt(2);
    return find(Hasher(region.digest()).add('m').value(), [&] {
        return RegionField(region, m_lattice, m_leastWidth, [&](Vec3 point) {
            const Vec3 place = (point - corner) / m_lattice.step;
            const float far = coarse.between(place);
            return std::abs(far) > 1.1f ? far : fine.between(place * 2) / 2;
        });
    });
}

void RegionFieldCache::dropUnused()
{
    std::erase_if(m_entries, [](const auto& item) { return !item.second.used; });
    for (auto& item : m_entries)
        item.second.used = false;
}

} // namespace tw
